import { expect, it } from 'vitest';
import { wholePoints } from './figures.ts';

it('does not round a certain win up past 100', () => {
  const ledger = { par: 0.965, dealt: 0.035, drawn: 0, play: 0, result: 1 };
  expect(wholePoints(ledger)).toEqual({ dealt: 3, drawn: 0, play: 0 });
});

it('makes the shown parts add up to the result', () => {
  const ledger = { par: 0.504, dealt: 0.104, drawn: -0.304, play: -0.304, result: 0 };
  expect(wholePoints(ledger)).toEqual({ dealt: 11, drawn: -31, play: -30 });
});
