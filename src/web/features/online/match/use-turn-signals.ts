import { useEffect } from 'preact/compat';
import { isMyTurn, type SeatView } from '../../../../rules/view.ts';
import { dealKey } from '../../../sessions/table-session/session.ts';
import { useText } from '../../../shared/text/use-text.ts';

const BUZZ = [120, 80, 120];

/** Makes a turn hard to miss for someone who is looking elsewhere. The table screen adds the chime. */
export function useTurnSignals(view: SeatView): void {
  const text = useText();
  const turn = isMyTurn(view) ? `${dealKey(view)} ${view.turns.length}` : null;

  useEffect(() => {
    if (turn !== null) navigator.vibrate?.(BUZZ);
  }, [turn]);

  useEffect(() => {
    if (turn === null) return;
    document.title = `● ${text.table.turnOf({ name: '', isYou: true })} · ${text.app.name}`;
    return () => {
      document.title = text.app.name;
    };
  }, [turn, text]);
}
