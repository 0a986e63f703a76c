import { rankNumber } from '../../rules/cards.ts';
import { cardMoves, type Position, pileMoves, positionAfter } from '../../rules/moves.ts';
import { isCorner } from '../../rules/piles.ts';
import type { Play } from '../turns.ts';
import { shapeOf } from './shape.ts';

export const GRADES = ['easy', 'medium', 'hard', 'fiendish'] as const;
export type Grade = (typeof GRADES)[number];

/** The moves among which a way of playing picks at random. */
type Habit = (position: Position) => Play[];

const anyMove: Habit = (position) => [...cardMoves(position), ...pileMoves(position)];

/** Plays whatever fits. When nothing does, it fills an empty side with the card whose rank `pick` chooses. */
function greedy(pick: (...ranks: number[]) => number): Habit {
  return (position) => {
    const fits = ({ to }: Play): boolean => isCorner(to) || position.piles[to].length > 0;
    const fitting = anyMove(position).filter(fits);
    if (fitting.length > 0) return fitting;
    const fills = cardMoves(position);
    const rank = pick(...fills.map(({ card }) => rankNumber(card)));
    return fills.filter(({ card }) => rankNumber(card) === rank);
  };
}

/** The exact chance that a habit goes out. For the puzzles' rules: no jokers, and no building by suit. */
function chanceOf(habit: Habit, position: Position, known = new Map<string, number>()): number {
  if (position.hand.length === 0) return 1;
  const shape = shapeOf(position);
  let chance = known.get(shape);
  if (chance === undefined) {
    const chances = habit(position).map((move) => chanceOf(habit, positionAfter(position, move), known));
    chance = chances.reduce((sum, each) => sum + each / chances.length, 0);
    known.set(shape, chance);
  }
  return chance;
}

const HARD_BELOW = 1 / 5;
const FIENDISH_BELOW = 1 / 25;
/** Sums of fractions may fall a rounding error short of 1. */
const CERTAIN = 1 - 1e-9;

/** How hard the way out is to find, by how greedy and random play fare; null if there is no way out. */
export function gradeOf(position: Position): Grade | null {
  const byLuck = chanceOf(anyMove, position);
  if (byLuck === 0) return null;
  const fillingHigh = chanceOf(greedy(Math.max), position);
  if (fillingHigh > CERTAIN) return 'easy';
  if (byLuck >= HARD_BELOW || fillingHigh > 0 || chanceOf(greedy(Math.min), position) > 0) return 'medium';
  return byLuck < FIENDISH_BELOW ? 'fiendish' : 'hard';
}
