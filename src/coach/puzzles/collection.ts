import { GRADES } from './grade.ts';
import { type Puzzle, parsePosition } from './puzzle.ts';
import { MINED } from './puzzles.generated.ts';

/** Every puzzle, the easiest grade first and within a grade the smallest hand first. */
export const PUZZLES: readonly Puzzle[] = GRADES.flatMap((grade) =>
  Object.entries(MINED[grade]).map(([id, position]) => ({ id, grade, ...parsePosition(position) })),
);
