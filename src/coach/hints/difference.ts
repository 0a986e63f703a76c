import type { Card, HandCard } from '../../rules/cards.ts';
import { without } from '../../rules/deck.ts';
import type { Move } from '../../rules/moves.ts';
import { type SeatView, unseenCards } from '../../rules/view.ts';
import { viewAfter } from '../turns.ts';
import { hasPlace, withoutJokers } from './places.ts';

/** Two ways to finish a turn, by what each leaves behind. */
export interface Difference {
  readonly view: SeatView;
  readonly betterMoves: readonly Move[];
  readonly otherMoves: readonly Move[];
  readonly better: SeatView;
  readonly other: SeatView;
  /** The cards that only the better turn keeps, and those that only it plays. */
  readonly kept: readonly HandCard[];
  readonly shed: readonly HandCard[];
  readonly unseen: readonly HandCard[];
  /** The unseen cards that have a place only after the other turn, and only after the better one. */
  readonly closed: readonly Card[];
  readonly opened: readonly Card[];
}

export function differenceOf(view: SeatView, betterMoves: readonly Move[], otherMoves: readonly Move[]): Difference {
  const better = viewAfter(view, betterMoves);
  const other = viewAfter(view, otherMoves);
  const unseen = unseenCards(view);
  const onlyAfter = (one: SeatView, two: SeatView): Card[] =>
    withoutJokers(unseen).filter((card) => hasPlace(one, card) && !hasPlace(two, card));
  return {
    view,
    betterMoves,
    otherMoves,
    better,
    other,
    kept: without(better.hand, other.hand),
    shed: without(other.hand, better.hand),
    unseen,
    closed: onlyAfter(other, better),
    opened: onlyAfter(better, other),
  };
}
