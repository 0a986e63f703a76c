import { expect, test } from 'vitest';
import { findWayOut } from '../../../bots/search/way-out.ts';
import { PUZZLES } from '../../../coach/puzzles/collection.ts';
import { ANN, BOT } from '../../../record/testing/arranged.ts';
import { END } from '../../../rules/moves.ts';
import { createPuzzleSession } from './puzzle-session.ts';

const [OUT] = PUZZLES;
const KEEP = PUZZLES.find(({ group }) => group === 'keep');
const open = (puzzle, line) => createPuzzleSession(puzzle, [ANN, BOT], line);

test.each([
  [OUT, findWayOut(OUT)],
  [KEEP, KEEP.answers[0]],
])('a puzzle opens again as it was after each move, and the last solves it: %#', (puzzle, moves) => {
  const session = open(puzzle);
  for (const move of moves) {
    expect(session.get().verdict).toBeNull();
    session.send(move);
    expect(open(puzzle, session.get().line).get()).toEqual(session.get());
  }
  expect(session.get().verdict).toBe('solved');
});

test('ending the turn never lets the opponent play', () => {
  const [out, keep] = [open(OUT), open(KEEP)];
  for (const session of [out, keep]) session.send(END);
  expect(out.get()).toMatchObject({ verdict: null, view: { turn: 0 } });
  expect(keep.get()).toMatchObject({ verdict: { play: expect.any(Array) }, view: { turn: 0 } });
});

test('moves in the address that cannot be made are left out', () => {
  expect(open(OUT, 'nonsense-2C>NE-*>N').get()).toEqual(open(OUT).get());
});
