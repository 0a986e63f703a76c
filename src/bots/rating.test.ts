import { expect, it } from 'vitest';
import { seededRandom } from '../random/seeded.ts';
import { LEVELS } from '../record/players.ts';
import { expectedShare, FIRST_RATING, LEVEL_RATINGS, rateDeal, suggestLevel } from './rating.ts';

it('ranks the levels in their order, around casual', () => {
  const ratings = LEVELS.map((level) => LEVEL_RATINGS[level]);
  expect(ratings).toEqual([...new Set(ratings)].sort((left, right) => left - right));
  expect(LEVEL_RATINGS.casual).toBe(1000);
});

it.each([1, 3, 5])('expects a fair share against %i equals', (count) => {
  expect(expectedShare(1000, Array(count).fill('casual'))).toBeCloseTo(1 / (count + 1));
});

it('gives more for beating a stronger bot, and takes less for losing to one', () => {
  const change = (level, share) => rateDeal(FIRST_RATING, { opponents: [level], share }).value - FIRST_RATING.value;
  expect([change('casual', 1), change('casual', 0.5), change('casual', 0)]).toEqual([40, 0, -40]);
  expect(change('expert', 1)).toBeGreaterThan(70);
  expect(change('expert', 0)).toBeGreaterThan(-10);
  expect(change('expert', 0)).toBeLessThan(0);
});

it('moves less as deals add up, but never stops', () => {
  const gain = (deals) => rateDeal({ value: 1000, deals }, { opponents: ['casual'], share: 1 }).value - 1000;
  expect([0, 10, 10_000].map(gain)).toEqual([40, 20, 6]);
});

it('ignores a deal without bots', () => {
  expect(rateDeal(FIRST_RATING, { opponents: [], share: 1 })).toEqual(FIRST_RATING);
});

it.each([700, 1000, 1400])('finds a player of strength %i who follows its suggestions', (strength) => {
  const random = seededRandom(strength);
  let rating = FIRST_RATING;
  for (let deal = 0; deal < 200; deal++) {
    const opponents = [suggestLevel(rating)];
    rating = rateDeal(rating, { opponents, share: random(1000) < 1000 * expectedShare(strength, opponents) ? 1 : 0 });
  }
  expect(Math.abs(rating.value - strength)).toBeLessThan(80);
});

it('suggests the level nearest in strength', () => {
  const suggest = (value) => suggestLevel({ value, deals: 50 });
  expect(LEVELS.map((level) => suggest(LEVEL_RATINGS[level] + 5))).toEqual(LEVELS);
  expect([suggest(0), suggest(3000)]).toEqual(['beginner', 'expert']);
});
