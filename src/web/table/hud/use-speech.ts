import { useEffect, useMemo, useState } from 'preact/compat';
import type { TableState } from '../../sessions/table-session/session.ts';
import { type Reaction, reactionOf } from '../../shared/faces/reactions.ts';
import type { Observable } from '../../shared/state/observable.ts';
import { useObservable } from '../../shared/state/use-observable.ts';
import { useText } from '../../shared/text/use-text.ts';
import type { Remark } from '../model/reactions.ts';

const SHOWN_MS = { greeting: 4000, other: 2200 };

export interface Speech extends Reaction {
  readonly seat: number;
}

/** A bot's latest remark in words, for as long as it takes to read. */
export function useSpeech({ players, view }: TableState, remarks: Observable<Remark | null>): Speech | null {
  const text = useText();
  const remark = useObservable(remarks);
  const [faded, setFaded] = useState<Remark | null>(null);
  // The words must not change while they are shown.
  const variation = useMemo(() => view.turns.length + view.number, [remark]);

  useEffect(() => {
    const timer = setTimeout(() => setFaded(remark), SHOWN_MS[remark?.moment === 'greeting' ? 'greeting' : 'other']);
    return () => clearTimeout(timer);
  }, [remark]);

  const level = remark && remark !== faded && players[remark.seat]?.bot;
  if (!level) return null;
  const { seat, moment } = remark;
  if (moment === 'greeting') return { seat, words: text.faces.lines[level], mood: 'pleased' };
  return { seat, ...reactionOf(text, level, moment, variation) };
}
