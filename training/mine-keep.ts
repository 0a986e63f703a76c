import { writeFileSync } from 'node:fs';
import { SingleBar } from 'cli-progress';
import { Command } from 'commander';
import { casual } from '../src/bots/casual.ts';
import { Judge, loadJudge, type RatedTurn } from '../src/bots/judge.ts';
import { wholeNumber } from '../src/cli/flags.ts';
import { cardsToKeep, isConcrete } from '../src/coach/hints/reasons.ts';
import { explainTurn } from '../src/coach/hints/steps.ts';
import { PUZZLES } from '../src/coach/puzzles/collection.ts';
import { PUZZLE_RULES, type Puzzle, parsePosition, printPosition, puzzleDeal } from '../src/coach/puzzles/puzzle.ts';
import { shapeOf } from '../src/coach/puzzles/shape.ts';
import { obviousTurn, playsOf, viewAfter } from '../src/coach/turns.ts';
import { seededRandom } from '../src/random/seeded.ts';
import { printMove } from '../src/record/notation.ts';
import { firstDeal } from '../src/rules/dealing.ts';
import { shuffledDeck } from '../src/rules/deck.ts';
import { END, type Move } from '../src/rules/moves.ts';
import { applyMoves } from '../src/rules/play.ts';
import { type SeatView, viewOf } from '../src/rules/view.ts';
import { loadCheckpoint } from './checkpoints.ts';
import { puzzleId } from './mine-puzzles-search.ts';

/** Every turn is either an answer, within `AS_GOOD` of the best, or worse by `WIDE_MARGIN` of winning chance. */
const AS_GOOD = 0.02;
const WIDE_MARGIN = 0.08;
/** Looking for wide margins also finds a network's mistakes, so another one must agree by this much. */
const SECOND_MARGIN = 0.03;
const HAND_SIZES = { fewest: 3, most: 8 };
const FEWEST_IN_STOCK = 6;
const MOST_TURNS = 40;
/** Players who pass now and then reach the hands in which there is something to keep. */
const PASS_EVERY = 3;

function answersAt(judge: Judge, view: SeatView): RatedTurn[] {
  const turns = judge.turns(view, MOST_TURNS);
  const behind = (moves: readonly Move[]): number => turns[0].value - judge.rate(view, moves).value;
  const answers = turns.filter(({ value }) => turns[0].value - value <= AS_GOOD);
  const wrong = [...turns.slice(answers.length).map(({ moves }) => moves), [END], obviousTurn(view)];
  return !turns[0].goesOut && wrong.every((moves) => behind(moves) >= WIDE_MARGIN) ? answers : [];
}

function agrees(second: Judge, view: SeatView, answer: readonly Move[]): boolean {
  const [right, ...wrong] = [answer, [END], obviousTurn(view)].map((moves) => second.rate(view, moves).value);
  return wrong.every((value) => right - value >= SECOND_MARGIN);
}

function puzzleAt(judge: Judge, second: Judge, real: SeatView): Puzzle | null {
  const position = { ...parsePosition(printPosition(real)), opponentCards: real.handSizes[1 - (real.seat ?? 0)] };
  // A puzzle shows no earlier turns, so its answer must hold both without them and with them.
  const view = viewOf(puzzleDeal(position), 0);
  const answers = answersAt(judge, view).map(({ moves }) => moves);
  if (answers.length === 0 || !agrees(second, view, answers[0])) return null;
  const reasons = explainTurn(view, answers[0]).map(({ reason }) => reason);
  const teaches = reasons.every(isConcrete) && cardsToKeep(reasons[reasons.length - 1]).length > 0;
  const inPlay = shapeOf(viewAfter(real, judge.turns(real, 1)[0].moves));
  const holds = answers.some((moves) => shapeOf(viewAfter(view, moves)) === inPlay);
  return teaches && holds ? { id: puzzleId(position), group: 'keep', answers, ...position } : null;
}

/** Endless "what should you keep?" puzzles, at most one from a deal: play something, but not all that fits. */
export function* mineKeepPuzzles(judge: Judge, second: Judge, seed: number): Generator<Puzzle> {
  const random = seededRandom(seed);
  for (;;) {
    let deal = firstDeal(PUZZLE_RULES, 2, shuffledDeck(PUZZLE_RULES, random));
    while (deal.turn !== null && deal.stock.length >= FEWEST_IN_STOCK) {
      const view = viewOf(deal, deal.turn);
      const hasSize = view.hand.length >= HAND_SIZES.fewest && view.hand.length <= HAND_SIZES.most;
      const puzzle = hasSize && playsOf(obviousTurn(view)).length > 1 ? puzzleAt(judge, second, view) : null;
      if (puzzle) {
        yield puzzle;
        break;
      }
      deal = applyMoves(deal, random(PASS_EVERY) === 0 ? [END] : casual(view, { random }));
    }
  }
}

const OUTPUT = new URL('../src/coach/puzzles/keep.generated.ts', import.meta.url);
/** A checkpoint that `npm run train` leaves behind. Its network must agree with the expert's. */
const SECOND_OPINION = 'round-1';

function printPuzzle(puzzle: Puzzle): string {
  const { id, opponentCards, answers = [] } = puzzle;
  const turns = answers.map((moves) => moves.map(printMove).join(' '));
  return `  ${JSON.stringify({ id, position: printPosition(puzzle), opponentCards, answers: turns })},`;
}

const { seed, count } = new Command('npm run puzzles:keep --')
  .description('Mine "what should you keep?" puzzles, to replace the shipped ones that no longer hold')
  .option('--seed <n>', 'the seed of the cards and the play', wholeNumber(0, 2 ** 32), 1)
  .option('--count <n>', 'how many puzzles', wholeNumber(1, 1000), 60)
  .addHelpText('after', '\nExample:\n  npm run puzzles:keep -- --seed 1 --count 60')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ seed: number; count: number }>();

const judge = await loadJudge();
// Players' progress is kept by puzzle, so only those that the expert has come to doubt are replaced.
const puzzles = PUZZLES.filter(
  (puzzle) => puzzle.answers && agrees(judge, viewOf(puzzleDeal(puzzle), 0), puzzle.answers[0]),
).slice(0, count);
const bar = new SingleBar({ clearOnComplete: true });
bar.start(count, puzzles.length);
for (const puzzle of mineKeepPuzzles(judge, new Judge(loadCheckpoint(SECOND_OPINION)), seed)) {
  if (puzzles.length === count) break;
  if (puzzles.every(({ id }) => id !== puzzle.id)) bar.update(puzzles.push(puzzle));
}
bar.stop();
const lines = puzzles.sort((one, other) => one.hand.length - other.hand.length).map(printPuzzle);
const head = `// Written by \`npm run puzzles:keep -- --seed ${seed} --count ${count}\`.`;
writeFileSync(OUTPUT, [head, 'export const KEEP_PUZZLES = [', ...lines, '];', ''].join('\n'));
console.log(`Wrote ${count} puzzles to ${OUTPUT.pathname}`);
