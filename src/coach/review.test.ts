import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { casual } from '../bots/casual.ts';
import { loadBot } from '../bots/levels.ts';
import { playDeal } from '../bots/play-deal.ts';
import { seededRandom } from '../random/seeded.ts';
import { firstDeal } from '../rules/dealing.ts';
import { shuffledDeck } from '../rules/deck.ts';
import { END } from '../rules/moves.ts';
import { presetRules } from '../rules/options.ts';
import { applyMoves } from '../rules/play.ts';
import { anyTable, randomDeal } from '../rules/testing/arbitraries.ts';
import { viewOf } from '../rules/view.ts';
import { assumedOpponents } from './chance.ts';
import { loadCoach } from './coach.ts';
import { hintFor } from './hint.ts';
import { reviewDeal } from './review.ts';
import { turnStarts } from './timeline.ts';

const coach = await loadCoach();
const people = (count) => Array.from({ length: count }, () => ({ name: 'Ann', bot: null }));
const review = (deal, seat = 0) => reviewDeal(coach, { deal, players: people(deal.hands.length), seat });
const dealt = (seed, preset = 'bicycle', players = 2) =>
  firstDeal(presetRules(preset), players, shuffledDeck(presetRules(preset), seededRandom(seed)));

describe.each([
  ['bicycle', 2],
  ['classic', 4],
])('under %s with %i players', (preset, players) => {
  async function meanCost(level) {
    const bots = [await loadBot(level), ...Array(players - 1).fill(await loadBot('strong'))];
    const seeds = [...Array(15).keys()];
    const deals = seeds.map((seed) => playDeal(dealt(seed, preset, players), bots, seededRandom(seed)));
    return deals.reduce((sum, deal) => sum - review(deal).ledger.play, 0) / deals.length;
  }

  test("the expert's play is nearly faultless, and the beginner's clearly worse", async () => {
    expect(await meanCost('expert')).toBeLessThan(0.01);
    expect(await meanCost('beginner')).toBeGreaterThan(0.1);
  });
});

test('under any rules the better turns are legal, the chances are chances and the ledger adds up', () => {
  const property = fc.property(anyTable, fc.nat(), (table, cut) => {
    const states = [...randomDeal(table)];
    const deal = cut % 2 === 0 ? states.at(-1) : states[cut % states.length];
    const { turns, ledger, costliest } = review(deal, 1);
    const starts = turnStarts(deal);
    expect(turns.length).toBe(deal.turns.filter(({ seat }) => seat === 1).length);
    for (const { index, best, played, missedOut } of turns) {
      const after = applyMoves(starts[index], best.moves);
      expect(after.turns.length).toBe(index + 1);
      if (missedOut) expect(after.hands[1]).toEqual([]);
      for (const { chance } of [best, played]) expect(Math.abs(chance - 0.5)).toBeLessThanOrEqual(0.5);
    }
    expect(costliest.length).toBeLessThanOrEqual(3);
    expect(ledger.par + ledger.dealt + ledger.drawn + ledger.play).toBeCloseTo(ledger.result);
  });
  fc.assert(property, { seed: 6, numRuns: 25 });
});

test('a turn that could have gone out is found, with the way out', () => {
  const won = playDeal(dealt(3), [casual, casual], seededRandom(3));
  const last = turnStarts(won).at(-1);
  const { missedOuts, costliest } = review(applyMoves(last, [END]), last.turn);
  expect(missedOuts).toMatchObject([{ index: last.turns.length, best: { chance: 1, held: 0 } }]);
  expect(missedOuts[0].steps.at(-1).reason).toEqual({ code: 'go-out' });
  expect(costliest.map(({ index }) => index)).not.toContain(last.turns.length);
});

test('cards that the player could not see change nothing', () => {
  const start = dealt(5);
  // The second card went to the opponent, and the last lies at the bottom of the stock.
  const other = firstDeal(start.rules, 2, start.deck.with(1, start.deck[51]).with(51, start.deck[1]));
  const [one, two] = [start, other].map((deal) => applyMoves(deal, [END, END, END, END, END]));
  expect(one.hands[1]).not.toEqual(two.hands[1]);
  expect(review(one)).toEqual(review(two));
});

test('progress is reported before each turn', () => {
  const calls = [];
  const deal = applyMoves(dealt(5), [END, END, END]);
  reviewDeal(coach, { deal, players: people(2), seat: 0 }, (done, total) => calls.push(`${done}/${total}`));
  expect(calls).toEqual(['0/2', '1/2']);
});

test.each([
  [[null, 'casual', 'beginner'], 'casual'],
  [[null, 'casual', 'strong'], 'expert'],
  [['casual', null], 'expert'],
])('the first of %j is assumed to face %s opponents', (bots, opponents) => {
  const players = bots.map((bot) => ({ name: 'Bo', bot }));
  expect(assumedOpponents(players, 0)).toBe(opponents);
});

test('a hint finishes the turn from anywhere in it, and is empty out of turn', () => {
  const property = fc.property(anyTable, (table) => {
    for (const deal of [...randomDeal(table)].filter(({ turn }, step) => turn !== null && step % 9 === 0)) {
      const moves = hintFor(coach, viewOf(deal, deal.turn)).map(({ move }) => move);
      expect(applyMoves(deal, moves).turns.length).toBe(deal.turns.length + 1);
      expect(hintFor(coach, viewOf(deal, (deal.turn + 1) % table.players))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 12 });
});
