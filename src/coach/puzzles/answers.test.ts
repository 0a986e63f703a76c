import { expect, test } from 'vitest';
import { loadJudge } from '../../bots/judge.ts';
import { END } from '../../rules/moves.ts';
import { applyMoves } from '../../rules/play.ts';
import { passesToImpasse, viewOf } from '../../rules/view.ts';
import { isConcrete } from '../hints/reasons.ts';
import { obviousTurn, viewAfter } from '../turns.ts';
import { answerFrom, faultOfEnding } from './answers.ts';
import { PUZZLES } from './collection.ts';
import { puzzleDeal } from './puzzle.ts';

const KEEP = PUZZLES.filter(({ group }) => group === 'keep');
const startOf = (puzzle) => viewOf(puzzleDeal(puzzle), 0);

test('each of at least 50 keep puzzles takes its answers, and neither a pass nor playing all that fits', () => {
  expect(KEEP.length).toBeGreaterThanOrEqual(50);
  for (const puzzle of KEEP) {
    const view = startOf(puzzle);
    for (const answer of puzzle.answers) {
      expect(applyMoves(puzzleDeal(puzzle), answer).turn).toBe(1);
      expect(faultOfEnding(puzzle, viewAfter(view, answer))).toBeNull();
    }
    for (const wrong of [[END], obviousTurn(view)])
      expect(faultOfEnding(puzzle, viewAfter(view, wrong))).not.toBeNull();
  }
});

test('the hint gives the answer with concrete reasons, and nothing once the player has left it', () => {
  for (const puzzle of KEEP) {
    const view = startOf(puzzle);
    const steps = answerFrom(puzzle, view);
    expect(steps.map(({ move }) => move)).toEqual(puzzle.answers[0]);
    expect(steps.every(({ reason }) => isConcrete(reason))).toBe(true);
    expect(answerFrom(puzzle, viewAfter(view, obviousTurn(view)))).toEqual([]);
  }
});

test("today's judge still prefers every stored answer to passing and to playing all that fits", async () => {
  const judge = await loadJudge();
  const doubted = KEEP.filter((puzzle) => {
    const view = startOf(puzzle);
    const [answer, ...wrong] = [puzzle.answers[0], [END], obviousTurn(view)].map(
      (moves) => judge.rate(view, moves).value,
    );
    return wrong.some((value) => value >= answer);
  });
  expect(
    doubted.map(({ id }) => id),
    'mine them again with npm run puzzles:keep',
  ).toEqual([]);
});

test('ending the turn of a puzzle is never taken for a pass with the stock gone', () => {
  expect(PUZZLES.filter((puzzle) => passesToImpasse(startOf(puzzle)) !== null)).toEqual([]);
});
