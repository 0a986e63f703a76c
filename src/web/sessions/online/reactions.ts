import type { Reaction } from '../../../protocol/table.ts';
import { type Observable, observable } from '../../shared/state/observable.ts';

const SHOWN_MS = 4000;

export interface ShownReaction {
  readonly seatId: number;
  readonly reaction: Reaction;
}

/** The latest reaction of each seat, for a few seconds. */
export interface Reactions extends Observable<readonly ShownReaction[]> {
  readonly show: (reaction: ShownReaction) => void;
}

export function createReactions(): Reactions {
  const { get, set, subscribe } = observable<readonly ShownReaction[]>([]);
  function show(shown: ShownReaction): void {
    set([...get().filter(({ seatId }) => seatId !== shown.seatId), shown]);
    setTimeout(() => set(get().filter((other) => other !== shown)), SHOWN_MS);
  }
  return { get, subscribe, show };
}
