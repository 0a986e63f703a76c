import { expect, test } from 'vitest';
import { addMonths, weeksOf } from './dates.ts';

test.each([
  ['2027-02', 1, 4, '2027-02-01', '2027-02-28'],
  ['2027-02', 0, 5, '2027-01-31', '2027-03-06'],
  ['2027-01', 0, 6, '2026-12-27', '2027-02-06'],
])('%s, with weeks from day %i, is %i weeks from %s to %s', (month, firstWeekday, count, first, last) => {
  const weeks = weeksOf(month, firstWeekday);
  expect([weeks.length, weeks[0][0], weeks.at(-1)[6]]).toEqual([count, first, last]);
});

test('months go on across the new year', () => {
  expect([addMonths('2026-12', 1), addMonths('2027-01', -1)]).toEqual(['2027-01', '2026-12']);
});
