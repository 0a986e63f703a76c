import { expect, it } from 'vitest';
import { seededRandom } from '../random/seeded.ts';
import { printMove } from '../record/notation.ts';
import { presetRules } from '../rules/options.ts';
import { EMPTY_PILES } from '../rules/piles.ts';
import { beginner } from './overlooking.ts';

const piles = { ...EMPTY_PILES, N: ['9C'], E: ['4D'], S: ['4H'], W: ['JH'] };

it.each([
  ['sometimes overlooks a card', ['8H', 'AS'], piles, ['8H>N end', 'end']],
  ['never overlooks its last card', ['8H'], piles, ['8H>N']],
  ['always fills an empty side', ['AS', 'AC'], { ...piles, W: [] }, ['AC>W end', 'AS>W end']],
  ['puts a King in a corner, not on a side', ['KS'], { ...piles, W: [] }, ['KS>NE', 'KS>NW', 'KS>SE', 'KS>SW']],
])('%s', (_, hand, table, expected) => {
  const view = { rules: presetRules('classic'), hand, piles: table };
  const random = seededRandom(1);
  const turns = Array.from({ length: 60 }, () => beginner(view, { random }).map(printMove).join(' '));
  expect([...new Set(turns)].sort()).toEqual(expected);
});
