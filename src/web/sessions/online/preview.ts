import type { Move } from '../../../rules/moves.ts';
import { isMyTurn, passesToImpasse, previewEnd, previewMove, refusalOf, type SeatView } from '../../../rules/view.ts';
import { momentKey } from '../table-session/session.ts';

export type Action = Move | { readonly kind: 'undo' };

export interface Preview {
  readonly view: SeatView;
  /** False if what follows is known only to the server, so that nothing more can be done before it answers. */
  readonly isComplete: boolean;
}

/** The views of this turn by their moment. A view does not tell how many cards a moved pile had, so undo needs them. */
export type TurnHistory = Map<string, SeatView>;

function afterAction(view: SeatView, action: Action, history: TurnHistory): SeatView | null {
  if (view.turn === null || !isMyTurn(view)) return null;
  if (action.kind === 'undo') return history.get(momentKey({ ...view, moves: view.moves.slice(0, -1) })) ?? null;
  if (refusalOf(view, action)) return null;
  if (action.kind !== 'end') return previewMove(view, action);
  return passesToImpasse(view) === 1 ? null : previewEnd(view, view.turn);
}

/** The table as it will be once the server has taken these actions, as far as the seat can know. Adds to the history. */
export function previewActions(confirmed: SeatView, actions: readonly Action[], history: TurnHistory): Preview {
  let view = confirmed;
  history.set(momentKey(view), view);
  for (const action of actions) {
    const next = afterAction(view, action, history);
    if (!next) return { view, isComplete: false };
    view = next;
    // The result of going out needs the other hands.
    if (view.hand.length === 0) return { view, isComplete: false };
    history.set(momentKey(view), view);
  }
  return { view, isComplete: true };
}
