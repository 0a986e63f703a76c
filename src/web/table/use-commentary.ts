import { useCallback, useEffect, useRef, useState } from 'preact/compat';
import { isMyTurn, type SeatView } from '../../rules/view.ts';
import type { TableState } from '../sessions/table-session/session.ts';
import { playSound } from '../shared/sound/sounds.ts';
import { type Observable, observable } from '../shared/state/observable.ts';
import { useText } from '../shared/text/use-text.ts';
import { eventsBetween, type TableEvent } from './model/events.ts';
import { announcement } from './model/narration.ts';

const LINES_KEPT = 12;

interface Line {
  readonly id: number;
  /** Whom it was said to: it may name their cards. */
  readonly seat: number | null;
  readonly words: string;
}

export interface Commentary {
  readonly lines: Observable<readonly Line[]>;
  readonly say: (words: string) => void;
}

function sound(view: SeatView, events: readonly TableEvent[], turnChanged: boolean): void {
  const has = (kind: TableEvent['kind']): boolean => events.some((event) => event.kind === kind);
  if (has('deal')) playSound('deal');
  else if (view.result) {
    if (events.length > 0) playSound(view.seat === null || view.result.winners.includes(view.seat) ? 'win' : 'over');
  } else if (turnChanged && isMyTurn(view)) playSound('turn');
  else if (has('move') || has('undo')) playSound('card');
  else if (has('draw')) playSound('draw');
}

/** Tells what happens at the table, in words for a screen reader and in sounds. */
export function useCommentary(state: TableState): Commentary {
  const text = useText();
  const { view } = state;
  const { seat } = view;
  const [lines] = useState(() => observable<readonly Line[]>([]));
  const told = useRef<SeatView | null>(null);

  const say = useCallback(
    (words: string): void => {
      const said = lines.get();
      lines.set([...said.slice(1 - LINES_KEPT), { id: (said.at(-1)?.id ?? 0) + 1, seat, words }]);
    },
    [lines, seat],
  );

  useEffect(() => {
    const before = told.current;
    told.current = view;
    const events = eventsBetween(before, view);
    const seatChanged = before?.seat !== seat;
    const turnChanged =
      seatChanged ||
      before?.turn !== view.turn ||
      events.some(({ kind }) => kind === 'deal' || kind === 'end' || kind === 'pass');
    // Someone who has just been handed the device missed their draw.
    const missedDraw =
      seatChanged && events.length === 0 && isMyTurn(view) && view.drawn.length > 0 && view.moves.length === 0;
    const heard: TableEvent[] = missedDraw
      ? [{ kind: 'draw', seat: view.turn ?? 0, count: view.drawn.length }]
      : events;
    const words = announcement(text, state, heard, turnChanged);
    if (words) say(words);
    sound(view, events, turnChanged);
  }, [state, view, seat, text, say]);

  return { lines, say };
}
