import { expect, it } from 'vitest';
import { seededRandom } from '../random/seeded.ts';
import { printMove } from '../record/notation.ts';
import { presetRules } from '../rules/options.ts';
import { EMPTY_PILES } from '../rules/piles.ts';
import { steady } from './steady.ts';

const piles = { ...EMPTY_PILES, N: ['9C'], E: ['4D'], S: ['4H'], W: ['JH'] };
const twinOnTable = { ...piles, W: ['JH', '10S', '9D', '8S'], NE: ['KS', 'QH', 'JS', '10H', '9S', '8D'] };

it.each([
  ['plays a card whose place another could take', { hand: ['8H', 'AS'], piles }, ['8H>N end']],
  ['often saves a card whose twin is on the table', { hand: ['8H', 'AS'] }, ['8H>N end', 'end']],
  ['goes out with a saved card', { hand: ['8H'] }, ['8H>N']],
  ['saves nothing once the stock is gone', { hand: ['8H', 'AS'], stock: 0 }, ['8H>N end']],
  [
    'saves nothing that it must play',
    { hand: ['8H', 'AS'], rules: presetRules('classic', { 'must-play': 'all' }) },
    ['8H>N end'],
  ],
])('%s', (_, changes, expected) => {
  const view = { rules: presetRules('classic'), piles: twinOnTable, stock: 10, ...changes };
  const random = seededRandom(1);
  const turns = Array.from({ length: 40 }, () => steady(view, { random }).map(printMove).join(' '));
  expect([...new Set(turns)].sort()).toEqual(expected);
});
