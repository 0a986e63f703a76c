import { parseMove } from '../../record/notation.ts';
import { GRADES } from './grade.ts';
import { KEEP_PUZZLES } from './keep.generated.ts';
import { type Group, type Puzzle, parsePosition } from './puzzle.ts';
import { MINED } from './puzzles.generated.ts';

export const GROUPS: readonly Group[] = [...GRADES, 'keep'];

const goingOut = GRADES.flatMap((group) =>
  Object.entries(MINED[group]).map(([id, position]): Puzzle => ({ id, group, ...parsePosition(position) })),
);

const keeping = KEEP_PUZZLES.map(
  ({ id, position, opponentCards, answers }): Puzzle => ({
    id,
    group: 'keep',
    opponentCards,
    answers: answers.map((turn) => turn.split(' ').flatMap((move) => parseMove(move) ?? [])),
    ...parsePosition(position),
  }),
);

/** Every puzzle, in the order of `GROUPS` and within a group the smallest hand first. */
export const PUZZLES: readonly Puzzle[] = [...goingOut, ...keeping];
