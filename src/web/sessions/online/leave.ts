import { retireSeat } from '../../data/online/collect-matches.ts';
import { forgetTable } from '../../data/online/known-tables.ts';
import { keyTo, type Seat } from '../../data/online/my-tables.ts';
import { changeUnsent } from '../../data/online/unsent.ts';
import { openConnection } from './connection.ts';
import type { Connect } from './transport.ts';

/** Tells the server that a seat was given up, on a connection of its own that keeps trying. */
export async function sendLeave(seat: Seat, connect: Connect): Promise<void> {
  const ignore = (): void => {};
  const connection = openConnection({
    code: seat.code,
    connect,
    token: () => seat.token,
    isLooking: () => false,
    onWrongToken: ignore,
    onReaction: ignore,
  });
  // A refusal means that the seat or the table is gone already.
  await connection.deliver({ type: 'leave' });
  connection.close();
  changeUnsent(seat, { isLeaving: false });
}

/** Gives up the seat on this device at once, with or without a connection. */
export function leaveTable(code: string, connect: Connect): void {
  const key = keyTo(code);
  if (!key) return;
  changeUnsent(key, { moves: [], wasRefused: false, isLeaving: true });
  retireSeat(key);
  forgetTable(code);
  void sendLeave(key, connect);
}
