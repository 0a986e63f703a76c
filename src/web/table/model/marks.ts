import { asHeld, type HandCard, type TableCard } from '../../../rules/cards.ts';
import type { Move } from '../../../rules/moves.ts';
import type { PileName } from '../../../rules/piles.ts';
import type { SeatView } from '../../../rules/view.ts';
import { eventsSinceMyTurn } from './events.ts';

/** What the table points out, besides the selection. */
export interface Marks {
  /** Cards and piles that can move, for young children. */
  readonly playable: ReadonlySet<HandCard | PileName>;
  /** The card or pile, and the place, of the move that a lesson or hint shows. */
  readonly guided: ReadonlySet<HandCard | PileName>;
  /** Cards that others played since this seat's last turn. */
  readonly recent: ReadonlySet<TableCard>;
}

function moved(move: Move): (HandCard | PileName)[] {
  if (move.kind === 'end') return [];
  return [move.kind === 'card' ? asHeld(move.card) : move.from];
}

export function marksOf(view: SeatView, playable: readonly Move[], guided: Move | undefined): Marks {
  const recent = eventsSinceMyTurn(view).flatMap((event) =>
    event.kind === 'move' && event.move.kind === 'card' ? [event.move.card] : [],
  );
  return {
    playable: new Set(playable.flatMap(moved)),
    guided: new Set(guided && guided.kind !== 'end' ? [...moved(guided), guided.to] : []),
    recent: new Set(recent),
  };
}
