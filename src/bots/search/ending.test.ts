import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededRandom } from '../../random/seeded.ts';
import { rankNumber } from '../../rules/cards.ts';
import { firstDeal } from '../../rules/dealing.ts';
import { shuffledDeck } from '../../rules/deck.ts';
import { presetRules } from '../../rules/options.ts';
import { applyMoves } from '../../rules/play.ts';
import { idleTurns } from '../../rules/state.ts';
import { randomDeal } from '../../rules/testing/arbitraries.ts';
import { legalMoves, viewOf } from '../../rules/view.ts';
import { setGame } from '../compact/convert.ts';
import { Game } from '../compact/game.ts';
import { loadBot } from '../levels.ts';
import { anySupportedTable } from '../testing/tables.ts';
import { Stakes } from '../value/stakes.ts';
import { Ending, isOpenEnding } from './ending.ts';

/** The seat's share of the deal with best play, by trying everything on the engine. */
function shareWithBestPlay(deal, seat, known = new Map()) {
  if (deal.result) return deal.result.winners.includes(seat) ? 1 / deal.result.winners.length : 0;
  const piles = Object.entries(deal.piles).map(([name, pile]) => `${name.length}${pile[0]}${pile.at(-1)}`);
  const key = [
    deal.hands.join('/'),
    piles.sort(),
    deal.turn,
    deal.moves.length + deal.drew > 0,
    idleTurns(deal),
  ].join();
  if (!known.has(key)) {
    const moves = legalMoves(viewOf(deal, deal.turn));
    const shares = moves.map((move) => shareWithBestPlay(applyMoves(deal, [move]), seat, known));
    known.set(key, deal.turn === seat ? Math.max(...shares) : Math.min(...shares));
  }
  return known.get(key);
}

it('solves small endings as a search of the engine does, and the expert keeps every win', async () => {
  const expert = await loadBot('expert');
  const game = new Game();
  const stakes = new Stakes(game);
  const ending = new Ending(game, stakes);
  const met = [0, 0];
  const property = fc.property(anySupportedTable, ({ rules, seed }) => {
    const table = { rules: { ...rules, hand: 13, target: 0, deals: 0, jokers: 0, corners: 'kings' }, players: 2, seed };
    const known = [new Map(), new Map()];
    for (const deal of randomDeal(table)) {
      if (deal.turn === null || deal.stock.length > 2 || deal.hands.flat().length + deal.stock.length > 7) continue;
      const view = viewOf(deal, deal.turn);
      setGame(game, view);
      if (!isOpenEnding(game) || !legalMoves(view).some(({ kind }) => kind === 'end')) continue;
      const shareOf = (state) => shareWithBestPlay(state, deal.turn, known[deal.turn]);
      stakes.takeSeat(deal.turn);
      ending.begin(100_000, Number.POSITIVE_INFINITY);
      const share = ending.afterTurn(false, -1, 2);
      expect(share).toBeCloseTo(shareOf(applyMoves(deal, [{ kind: 'end' }])));
      // Asked only whether it wins, the search may skip far more.
      ending.begin(100_000, Number.POSITIVE_INFINITY);
      expect(ending.afterTurn(false, 0.5, 1) > 0.5).toBe(share === 1);
      met[Math.floor(share)]++;
      if (shareOf(deal) === 1) expect(shareOf(applyMoves(deal, expert(view, { random: seededRandom(0) })))).toBe(1);
    }
  });
  fc.assert(property, { seed: 9, numRuns: 80 });
  expect(Math.min(...met)).toBeGreaterThan(5);
});

/** Whether the seat can make sure of winning alone before the deal has had more than `lastTurn` turns. */
function winsBy(deal, seat, lastTurn) {
  if (deal.result) return `${deal.result.winners}` === `${seat}`;
  if (deal.turns.length >= lastTurn) return false;
  const wins = (move) => winsBy(applyMoves(deal, [move]), seat, lastTurn);
  return legalMoves(viewOf(deal, deal.turn))[deal.turn === seat ? 'some' : 'every'](wins);
}

/** A deal of three cards each, whose stock lies buried in a corner between a King and an Ace. */
function smallEnding(seed) {
  const rules = presetRules('bicycle', { hand: 3, draw: 'end' });
  const deal = firstDeal(rules, 2, shuffledDeck(rules, seededRandom(seed)));
  const buried = deal.stock.toSorted((one, other) => rankNumber(other) - rankNumber(one));
  return { ...deal, stock: [], piles: { ...deal.piles, NW: buried } };
}

it('the expert takes the quickest of its sure wins', async () => {
  const expert = await loadBot('expert');
  let met = 0;
  for (let seed = 0; seed < 100; seed++) {
    const deal = smallEnding(seed);
    const soonest = [1, 2, 3, 4, 5].find((turns) => winsBy(deal, 0, turns));
    if (soonest === undefined || soonest === 1) continue;
    expect(winsBy(applyMoves(deal, expert(viewOf(deal, 0), { random: seededRandom(0) })), 0, soonest)).toBe(true);
    met++;
  }
  expect(met).toBeGreaterThan(10);
});
