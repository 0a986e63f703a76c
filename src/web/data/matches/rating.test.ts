import { expect, test } from 'vitest';
import { FIRST_RATING, LEVEL_RATINGS } from '../../../bots/rating.ts';
import { ratingOf } from './rating.ts';

function match(opponent, dealWinners, more = {}) {
  const players = [null, opponent].map((bot) => ({ name: '', bot }));
  return { kind: 'local', state: 'finished', players, dealWinners, deals: dealWinners.length, playedAt: 0, ...more };
}

test('settles near a bot that the player beats half of the time, and suggests it', () => {
  const { rating, suggested } = ratingOf(Array(200).fill(match('clever', [[0], [1]])));
  expect(Math.abs(rating.value - LEVEL_RATINGS.clever)).toBeLessThan(15);
  expect([suggested, rating.deals]).toEqual(['clever', 400]);
});

test('has a point for each match, in the order of play, and a deal given up is lost', () => {
  const { history } = ratingOf([
    match('casual', [], { state: 'given-up', deals: 1, playedAt: 3 }),
    match('casual', [], { state: 'under-way', deals: 1, playedAt: 2 }),
    match('casual', [[0]], { playedAt: 1 }),
  ]);
  expect(history.map(({ playedAt }) => playedAt)).toEqual([1, 3]);
  expect(history[0].value).toBeGreaterThan(Math.max(FIRST_RATING.value, history[1].value));
});

test('is not moved by files, or by games with other people', () => {
  const matches = [match('expert', [[0]], { kind: 'imported' }), match(null, [[0]], { kind: 'online', seat: 0 })];
  expect(ratingOf(matches)).toMatchObject({ rating: FIRST_RATING, history: [] });
});
