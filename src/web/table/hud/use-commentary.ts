import { useCallback, useEffect, useRef, useState } from 'preact/compat';
import { hasPlay } from '../../../rules/moves.ts';
import { isMyTurn, type SeatView } from '../../../rules/view.ts';
import type { TableState } from '../../sessions/table-session/session.ts';
import { playSound, type SoundName } from '../../shared/sound/sounds.ts';
import { type Observable, observable } from '../../shared/state/observable.ts';
import { useText } from '../../shared/text/use-text.ts';
import { useOnDialogClosed } from '../../shared/ui/Dialog.tsx';
import { eventsBetween, type TableEvent } from '../model/events.ts';
import { announcement, isGoodNews } from '../model/narration.ts';
import { type Remark, remarkOn } from '../model/reactions.ts';
import { type SpokenLine, spokenLines } from './spoken-lines.ts';

export interface Commentary {
  readonly lines: Observable<readonly SpokenLine[]>;
  /** The latest thing that a bot had to say. */
  readonly remarks: Observable<Remark | null>;
  readonly say: (words: string) => void;
}

function soundOf(state: TableState, events: readonly TableEvent[], turnChanged: boolean): SoundName | null {
  const { view } = state;
  const has = (kind: TableEvent['kind']): boolean => events.some((event) => event.kind === kind);
  const moved = events.findLast((event) => event.kind === 'move');
  if (events.length === 0) return null;
  if (has('deal')) return 'deal';
  if (view.result) return isGoodNews(state) ? (view.winners.length > 0 ? 'triumph' : 'win') : 'over';
  if (events.some(({ kind, seat }) => kind === 'end' && seat !== view.seat && view.handSizes[seat] === 1))
    return 'fewCards';
  if (turnChanged && isMyTurn(view) && hasPlay(view)) return 'turn';
  if (moved) return moved.move.kind === 'pile' ? 'pile' : 'card';
  if (has('pass')) return 'pass';
  return has('draw') || has('undo') || has('king') ? 'draw' : null;
}

/**
 * Tells what happens at the table, in words for a screen reader, in sounds, and by the bots. With `showsResult`, who
 * won is left to the title of the result.
 */
export function useCommentary(state: TableState, showsResult: boolean): Commentary {
  const text = useText();
  const { view } = state;
  const { seat } = view;
  const [lines] = useState(spokenLines);
  const [remarks] = useState(() => observable<Remark | null>(null));
  const told = useRef<SeatView | null>(null);
  useOnDialogClosed(lines.forget);

  const say = useCallback((words: string): void => lines.say(seat, words), [lines, seat]);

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
    const words = announcement(text, state, heard, turnChanged && !(view.result && showsResult));
    if (words) say(words);
    const sound = soundOf(state, events, turnChanged);
    if (sound) playSound(sound);
    const remark = remarkOn(state, events);
    if (remark) remarks.set(remark);
  }, [state, view, seat, text, say, remarks, showsResult]);

  return { lines, remarks, say };
}
