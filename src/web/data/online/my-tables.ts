import * as v from 'valibot';
import type { LookupAnswer } from '../../../protocol/events.ts';
import { MAX_LOOKUPS } from '../../../protocol/requests.ts';
import { randomId } from '../../../random/secure.ts';
import { defineStore } from '../storage/store.ts';
import { post } from './api.ts';

const TOKEN = /^[0-9a-f]{32}$/;

const SeatKeySchema = v.object({
  code: v.string(),
  token: v.pipe(v.string(), v.regex(TOKEN)),
  /** Null while the seat is only being asked for. Which number it is once the seat is held does not matter. */
  match: v.nullable(v.number()),
  /** The player has been given the personal link. */
  isLinkKept: v.optional(v.boolean()),
});

export type SeatKey = v.InferOutput<typeof SeatKeySchema>;
export type Seat = Pick<SeatKey, 'code' | 'token'>;

/** The keys to this browser's seats, the latest first. */
export const seatKeys = defineStore<readonly SeatKey[]>({
  name: 'online-seats',
  version: 1,
  schema: v.array(SeatKeySchema),
  empty: [],
});

/** The name last used at a table. */
export const onlineName = defineStore<string>({ name: 'online-name', version: 1, schema: v.string(), empty: '' });

export function isToken(text: string): boolean {
  return TOKEN.test(text);
}

export function keyTo(code: string): SeatKey | undefined {
  return seatKeys.get().find((key) => key.code === code);
}

export function saveKey(key: SeatKey): void {
  seatKeys.set([key, ...seatKeys.get().filter(({ code }) => code !== key.code)].slice(0, MAX_LOOKUPS));
}

export function forgetToken(token: string): void {
  seatKeys.set(seatKeys.get().filter((key) => key.token !== token));
}

/** The token with which to ask for a seat. It is stored first, so that a lost answer cannot lose the seat. */
export function tokenFor(code: string): string {
  const key = keyTo(code) ?? { code, token: randomId(), match: null };
  saveKey(key);
  return key.token;
}

/** What each key opens, in order; null if the server cannot say just now. */
export async function lookUp(seats: readonly Seat[]): Promise<LookupAnswer['tables'] | null> {
  const tables = seats.map(({ code, token }) => ({ code, token }));
  return (await post<LookupAnswer>('api/tables', { tables }))?.tables ?? null;
}
