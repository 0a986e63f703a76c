import { PUZZLES } from '../../../coach/puzzles/collection.ts';
import type { Grade } from '../../../coach/puzzles/grade.ts';
import type { Puzzle } from '../../../coach/puzzles/puzzle.ts';
import type { Progress } from '../../data/progress/puzzle-progress.ts';
import type { Catalog } from '../../shared/text/en/index.ts';

export function puzzlesOf(grade: Grade): Puzzle[] {
  return PUZZLES.filter((puzzle) => puzzle.grade === grade);
}

/** "Hard 12". */
export function puzzleName(text: Catalog, puzzle: Puzzle): string {
  return `${text.puzzles.grades[puzzle.grade].name} ${puzzlesOf(puzzle.grade).indexOf(puzzle) + 1}`;
}

/** The first unsolved puzzle after `last`, going round to the start. */
export function nextUnsolved(progress: Progress, last?: Puzzle): Puzzle | undefined {
  const from = last ? PUZZLES.indexOf(last) + 1 : 0;
  return [...PUZZLES.slice(from), ...PUZZLES.slice(0, from)].find((puzzle) => puzzle !== last && !progress[puzzle.id]);
}
