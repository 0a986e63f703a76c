import { expect, it } from 'vitest';
import { seededRandom } from '../../random/seeded.ts';
import { firstDeal } from '../../rules/dealing.ts';
import { shuffledDeck } from '../../rules/deck.ts';
import { presetRules } from '../../rules/options.ts';
import { applyMoves } from '../../rules/play.ts';
import { viewOf } from '../../rules/view.ts';
import { setGame } from '../compact/convert.ts';
import { Game } from '../compact/game.ts';
import { loadBot } from '../levels.ts';
import { EXPERT, planner } from '../planner.ts';
import { cautionInCompany } from './caution.ts';
import { Outlook } from './outlook.ts';
import { loadNetwork } from './weights.ts';

const careful = planner(await loadNetwork(), { ...EXPERT, width: 2, endingBoards: 0, lookAheadTurns: 0 });
const greedy = await loadBot('casual');

/** The mean caution that a careful first seat sees in the second, from that seat's second turn on. */
function cautionSeenIn(opponent, players, rules = presetRules('bicycle')) {
  const random = seededRandom(3);
  const game = new Game();
  const outlook = new Outlook(game);
  const seen = [];
  while (seen.length < 100) {
    let deal = firstDeal(rules, players, shuffledDeck(rules, random));
    while (deal.turn !== null) {
      const view = viewOf(deal, deal.turn);
      if (deal.turn === 0 && deal.turns.length >= 2 * players) {
        setGame(game, view);
        outlook.update();
        seen.push(outlook.cautions[1]);
      }
      deal = applyMoves(deal, (deal.turn === 0 ? careful : opponent)(view, { random }));
    }
  }
  return seen.reduce((sum, caution) => sum + caution) / seen.length;
}

it.each([2, 4])('tells a seat that holds back from one that plays all it can, at a table of %i', (players) => {
  expect(cautionSeenIn(careful, players)).toBeGreaterThan(0.6);
  expect(cautionSeenIn(greedy, players)).toBeLessThan(0.4);
});

it('suspects nobody where the rules forbid holding back', () => {
  expect(cautionSeenIn(careful, 2, presetRules('bicycle', { 'must-play': 'all' }))).toBe(0);
});

it('judges a doubtful seat by its company, but not one that has proved itself', () => {
  const table = { players: 4, turn: 0 };
  expect(cautionInCompany(table, [1, 0.5, 0.1, 0.1], 1)).toBeLessThan(0.2);
  expect(cautionInCompany(table, [1, 0.5, 0.9, 0.9], 1)).toBeGreaterThan(0.8);
  expect(cautionInCompany(table, [1, 1, 0, 0], 1)).toBe(1);
});
