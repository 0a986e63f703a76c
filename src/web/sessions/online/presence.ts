import type { TableSnapshot } from '../../../protocol/table.ts';
import { type Observable, observable } from '../../shared/state/observable.ts';
import type { Attention } from './attention.ts';

/** Whether the player counts as being at the table: a screen has it open, and someone is at the page. */
export interface Presence extends Observable<boolean> {
  /** False while the table is open only to send moves. */
  readonly setHeld: (isHeld: boolean) => void;
}

export function createPresence(attention: Attention): Presence {
  const present = observable(attention.get());
  let isHeld = true;
  function update(): void {
    const isPresent = isHeld && attention.get();
    if (isPresent !== present.get()) present.set(isPresent);
  }
  attention.subscribe(update);
  return {
    get: present.get,
    subscribe: present.subscribe,
    setHeld(held): void {
      isHeld = held;
      update();
    },
  };
}

/** Whether others cannot go on until this player does something. */
export function isAwaited({ you, host, seats, view, claims }: TableSnapshot): boolean {
  if (you === null) return false;
  if (you === host && claims.length > 0) return true;
  const others = seats.filter((seat, place) => seat.kind === 'person' && place !== you && !seat.away);
  if (!view) return you === host && others.length > 0;
  const isReady = (seat: (typeof seats)[number]): boolean => seat.kind === 'person' && seat.ready;
  return view.turn === null ? !isReady(seats[you]) && seats.some(isReady) : view.turn === you;
}
