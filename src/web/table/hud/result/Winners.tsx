import type { ReactNode } from 'preact/compat';
import type { TableState } from '../../../sessions/table-session/session.ts';
import { Icon } from '../../../shared/ui/Icon.tsx';
import { winnersOf } from '../../model/narration.ts';
import { SeatFace } from '../faces/SeatFace.tsx';

/** The faces of those who won. Winning the match puts a crown on them. */
export function Winners({ state }: { readonly state: TableState }): ReactNode {
  return (
    <div className="winners">
      {winnersOf(state).map((seat) => (
        <span key={seat}>
          {state.view.winners.length > 0 && <Icon name="crown" />}
          <SeatFace state={state} seat={seat} />
        </span>
      ))}
    </div>
  );
}
