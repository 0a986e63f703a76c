import type { Move } from '../../rules/moves.ts';
import type { SeatView } from '../../rules/view.ts';
import { adviceOn } from '../hints/compare.ts';
import type { Advice } from '../hints/reasons.ts';
import { type Habit, habitOf } from './habits.ts';
import { wholePercent } from './percent.ts';

/** One way to play a turn, and where it leaves the player. */
export interface Line {
  readonly moves: readonly Move[];
  /** The chance to win the deal. */
  readonly chance: number;
  /** The chance to win the match, between equal players; null if it has only one deal. */
  readonly matchChance: number | null;
  /** The chance to win the deal if the expert took the seat from here on. */
  readonly expertChance: number;
  /** The value of the cards kept. */
  readonly held: number;
}

export interface TurnReview {
  /** The turn's place among everybody's turns of the deal, from 0. */
  readonly index: number;
  readonly played: Line;
  /** The coach's turn, or the one played if that is as good. */
  readonly best: Line;
  /** The chance to win the deal that was given away. */
  readonly cost: number;
  readonly missedOut: boolean;
}

/** Which of a line's three chances a lesson shows. */
export type Stake = 'deal' | 'match' | 'expert';

/** A turn worth another look. */
export interface Lesson extends TurnReview {
  /** The chance on which the better turn is most clearly better, and by how many points as they are shown. */
  readonly stake: Stake;
  readonly points: number;
  readonly advice: Advice;
  readonly habit: Habit;
}

const MOST_LESSONS = 3;
/** A smaller difference is within the judge's own error. */
const FEWEST_POINTS = 2;

export function chanceOf(line: Line, stake: Stake): number {
  if (stake === 'expert') return line.expertChance;
  return stake === 'match' ? (line.matchChance ?? line.chance) : line.chance;
}

/** The lesson of a turn, if it has one. */
export function lessonsOf(view: SeatView, turn: TurnReview): Lesson[] {
  const { best, played, missedOut } = turn;
  const gain = (stake: Stake): number => wholePercent(chanceOf(best, stake)) - wholePercent(chanceOf(played, stake));
  const plain = !missedOut && gain('match') > gain('deal') ? 'match' : 'deal';
  // Against a much stronger opponent the player's own chance is too small for any one turn to move it.
  const stake = missedOut || gain(plain) >= FEWEST_POINTS ? plain : 'expert';
  if (!missedOut && gain(stake) < FEWEST_POINTS) return [];
  const advice = adviceOn(view, best.moves, played.moves);
  return [{ ...turn, stake, points: gain(stake), advice, habit: habitOf(advice) }];
}

/** The few that cost the most, each with advice of its own: a card held for three turns is one lesson. */
export function costliestOf(lessons: readonly Lesson[]): Lesson[] {
  const worstFirst = lessons
    .filter(({ missedOut }) => !missedOut)
    .sort(
      (one, other) => Number(one.stake === 'expert') - Number(other.stake === 'expert') || other.points - one.points,
    );
  const gist = ({ advice: { keep, play } }: Lesson): string => `${keep.toSorted()}/${play.toSorted()}`;
  return worstFirst
    .filter((lesson) => worstFirst.find((other) => gist(other) === gist(lesson)) === lesson)
    .slice(0, MOST_LESSONS);
}
