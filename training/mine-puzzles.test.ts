import { expect, test } from 'vitest';
import { PUZZLES } from '../src/coach/puzzles/collection.ts';
import { minePuzzles, puzzleId } from './mine-puzzles-search.ts';

test('the first puzzles that seed 1 gives are shipped, under the same ids and grades', () => {
  const mined = minePuzzles(1, 60);
  for (let count = 0; count < 40; count++) expect(PUZZLES).toContainEqual(mined.next().value);
});

test('every id comes from its position, so stored progress outlasts a new mining', () => {
  expect(PUZZLES.map(puzzleId)).toEqual(PUZZLES.map(({ id }) => id));
});
