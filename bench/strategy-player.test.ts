import { expect, test } from 'vitest';
import { parsePosition, puzzleDeal } from '../src/coach/puzzles/puzzle.ts';
import { printMove } from '../src/record/notation.ts';
import { viewOf } from '../src/rules/view.ts';
import { playerWith } from './strategy-player.ts';
import { TIPS } from './strategy-tips.ts';

test.each([
  ['piles-first', 'QH 2C 5C/9C/8H//JD////', 'QH>S E>N', 'E>N'],
  ['kings-early', 'KS 2C/9C/9S/5C/5S////', 'end', 'KS>NE end'],
  ['fill-low', 'QH 2C/9C/9S/5C/////', 'QH>W end', '2C>W end'],
  ['never-hold', '8H 2C/9C/9S/5C/5S////', 'end', '8H>N end'],
  ['hurry', 'AH 7C/2C/2S AD/5C/5S////', 'end', 'AH>N end'],
  ['count', 'QH AH/9C/9S/5C/////', 'QH>W end', 'AH>W end'],
  ['save', 'AH 7C/2C/2S AD/5C/5S////', 'AH>N end', 'end'],
])('following "%s" changes the turn in %s', (tip, position, ignored, followed) => {
  const view = { ...viewOf(puzzleDeal(parsePosition(position)), 0), handSizes: [2, 2] };
  const turnOf = (habits) => playerWith(habits)(view).map(printMove).join(' ');
  const { ignoring, change } = TIPS[tip];
  expect(turnOf(ignoring).slice(0, ignored.length)).toBe(ignored);
  expect(turnOf({ ...ignoring, ...change }).slice(0, followed.length)).toBe(followed);
});
