import * as v from 'valibot';
import { defineStore } from '../storage/store.ts';
import type { Seat } from './my-tables.ts';

const UnsentMoveSchema = v.object({
  /** The id and the version are the same each time that it is sent, so it counts once. */
  id: v.string(),
  version: v.number(),
  /** In the record's notation, or `undo`. */
  move: v.string(),
});

const UnsentSchema = v.object({
  code: v.string(),
  token: v.string(),
  moves: v.array(UnsentMoveSchema),
  /** Moves came too late to count, and the player has not been told yet. */
  wasRefused: v.boolean(),
  /** The player has given up the seat, and the server has not heard yet. */
  isLeaving: v.boolean(),
});

export type UnsentMove = v.InferOutput<typeof UnsentMoveSchema>;
export type Unsent = v.InferOutput<typeof UnsentSchema>;

/** By seat, what the player has done and the server has not confirmed. It outlives the page. */
export const unsent = defineStore<readonly Unsent[]>({
  name: 'online-unsent',
  version: 1,
  schema: v.array(UnsentSchema),
  empty: [],
});

export function unsentAt({ code, token }: Seat): Unsent {
  const stored = unsent.get().find((entry) => entry.code === code && entry.token === token);
  return stored ?? { code, token, moves: [], wasRefused: false, isLeaving: false };
}

export function changeUnsent(seat: Seat, change: Partial<Omit<Unsent, keyof Seat>>): void {
  const entry = { ...unsentAt(seat), ...change };
  const others = unsent.get().filter(({ code, token }) => code !== seat.code || token !== seat.token);
  unsent.set(entry.moves.length > 0 || entry.wasRefused || entry.isLeaving ? [...others, entry] : others);
}
