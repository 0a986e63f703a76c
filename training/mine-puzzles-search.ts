import { createHash } from 'node:crypto';
import { casual } from '../src/bots/casual.ts';
import { GRADES, type Grade, gradeOf } from '../src/coach/puzzles/grade.ts';
import { PUZZLE_RULES, type Puzzle, parsePosition, printPosition } from '../src/coach/puzzles/puzzle.ts';
import { seededRandom } from '../src/random/seeded.ts';
import { firstDeal } from '../src/rules/dealing.ts';
import { shuffledDeck } from '../src/rules/deck.ts';
import type { Position } from '../src/rules/moves.ts';
import { applyMoves } from '../src/rules/play.ts';
import { type SeatView, viewOf } from '../src/rules/view.ts';

/** Fewer cards than these are solved by trying each one. */
const FEWEST_CARDS: Record<Grade, number> = { easy: 4, medium: 5, hard: 6, fiendish: 6 };
const MOST_CARDS = 12;
const TABLE_SIZES = [2, 3, 4];

/** It starts with a letter, so that ids keep their order as the keys of an object. */
export function puzzleId(position: Position): string {
  return `p${createHash('sha256').update(printPosition(position)).digest('hex').slice(0, 7)}`;
}

/** The start of every turn of endless deals. `casual` plays them because it never changes, so neither do they. */
function* turnStarts(seed: number): Generator<SeatView> {
  const random = seededRandom(seed);
  for (;;) {
    let deal = firstDeal(PUZZLE_RULES, TABLE_SIZES[random(TABLE_SIZES.length)], shuffledDeck(PUZZLE_RULES, random));
    while (deal.turn !== null) {
      const view = viewOf(deal, deal.turn);
      yield view;
      deal = applyMoves(deal, casual(view, { random }));
    }
  }
}

/** Finds `each` puzzles of every grade, no two of a grade in one deal. A larger `each` keeps those of a smaller one. */
export function* minePuzzles(seed: number, each: number): Generator<Puzzle> {
  const wanted = Object.fromEntries(GRADES.map((grade) => [grade, each])) as Record<Grade, number>;
  const found = new Map<Grade, SeatView['opening']>();
  for (const view of turnStarts(seed)) {
    const open = GRADES.filter((grade) => wanted[grade] > 0);
    if (open.length === 0) return;
    const fitting = open.filter(
      (grade) => view.hand.length >= FEWEST_CARDS[grade] && found.get(grade) !== view.opening,
    );
    const grade = fitting.length > 0 && view.hand.length <= MOST_CARDS ? gradeOf(view) : null;
    if (!grade || !fitting.includes(grade)) continue;
    wanted[grade]--;
    found.set(grade, view.opening);
    yield { id: puzzleId(view), group: grade, ...parsePosition(printPosition(view)) };
  }
}
