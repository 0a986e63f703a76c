import { expect, test } from 'vitest';
import { parseMove } from '../record/notation.ts';
import { applyMoves } from '../rules/play.ts';
import { dailyDeal, dailyResult, dayOf, streakOf } from './daily.ts';
import { parsePosition, puzzleDeal } from './puzzles/puzzle.ts';

test('a date keeps its cards and opponent for ever', () => {
  const { deck, opponent } = dailyDeal('2026-12-25');
  expect(`${opponent} ${deck.slice(0, 8).join(' ')}`).toMatchInlineSnapshot(`"strong 2D 9D 8D 3D JH AH 3H 9C"`);
});

test('no two days of a year share a deck', () => {
  const days = Array.from({ length: 366 }, (_, day) => dayOf(new Date(2028, 0, day + 1)));
  expect(new Set(days.map((day) => dailyDeal(day).deck.join())).size).toBe(366);
});

test('the day turns at local midnight', () => {
  expect(dayOf(new Date(2026, 11, 31, 23, 59))).toBe('2026-12-31');
  expect(dayOf(new Date(2027, 0, 1, 0, 0))).toBe('2027-01-01');
});

test('a result comes only at the end, and names no card', () => {
  const deal = puzzleDeal(parsePosition('7H/8C/JH/JD/QH////'));
  expect(dailyResult(deal)).toBeNull();
  expect(dailyResult(applyMoves(deal, [parseMove('7H>N')]))).toEqual({ won: true, turns: 1, cardsLeft: 7 });
});

test.each([
  [[], 0],
  [['2027-03-01'], 1],
  [['2027-02-27', '2027-02-28'], 2],
  [['2027-02-26', '2027-02-28', '2027-03-01'], 2],
  [['2027-02-27'], 0],
])('the streak of %j on 1 March is %i', (played, streak) => {
  expect(streakOf(played, '2027-03-01')).toBe(streak);
});
