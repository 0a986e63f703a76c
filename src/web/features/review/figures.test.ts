import { expect, it } from 'vitest';
import { verdictOf, wholePoints } from './figures.ts';

it('does not round a certain win up past 100', () => {
  const ledger = { par: 0.965, dealt: 0.035, drawn: 0, play: 0, result: 1 };
  expect(wholePoints(ledger)).toEqual({ dealt: 3, drawn: 0, play: 0 });
});

it('makes the shown parts add up to the result', () => {
  const ledger = { par: 0.504, dealt: 0.104, drawn: -0.304, play: -0.304, result: 0 };
  expect(wholePoints(ledger)).toEqual({ dealt: 11, drawn: -31, play: -30 });
});

it.each([
  [{ par: 0.9, drawn: -0.89, play: -0.01, result: 0 }, 0, 'clean'],
  [{ par: 0.9, drawn: -0.85, play: -0.05, result: 0 }, 1, 'cards'],
  [{ par: 0.9, drawn: -0.66, play: -0.24, result: 0 }, 1, 'both'],
  [{ par: 0.5, drawn: -0.3, play: -0.2, result: 0 }, 1, 'play'],
  [{ par: 0.04, drawn: -0.02, play: -0.02, result: 0 }, 1, 'play'],
  [{ par: 0.5, drawn: 0.8, play: -0.3, result: 1 }, 1, 'rescued'],
])('never blames the cards alone for costly play: %j with %i habits is %s', (parts, habits, verdict) => {
  expect(verdictOf({ ledger: { dealt: 0, ...parts }, expertPar: 0.95, habits: Array(habits) })).toBe(verdict);
});
