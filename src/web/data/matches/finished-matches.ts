import * as v from 'valibot';
import type { Match } from '../../../record/match.ts';
import { parseRecord } from '../../../record/read.ts';
import { defineStore } from '../storage/store.ts';
import { entryOf, type FinishedMatch, FinishedMatchSchema } from './entry.ts';
import { fullerOf } from './same-match.ts';

/** The latest first. */
export type History = readonly FinishedMatch[];

/** Room is made in steps of this share, so that a full storage does not make every move slow. */
const STEP = 0.05;

function oldestStep(entries: History): History {
  return entries.slice(-Math.ceil(entries.length * STEP));
}

/** The history without the moves of its oldest matches, whose results stay; null if `mayGo` leaves none to drop. */
export function withoutOldestMoves(history: History, mayGo: (entry: FinishedMatch) => boolean): History | null {
  const going = new Set(oldestStep(history.filter((entry) => entry.record !== null && mayGo(entry))));
  return going.size === 0 ? null : history.map((entry) => (going.has(entry) ? { ...entry, record: null } : entry));
}

function shrink(history: History): History | null {
  if (history.length === 0) return null;
  return withoutOldestMoves(history, () => true) ?? history.slice(0, -oldestStep(history).length);
}

export const finishedMatches = defineStore<History>({
  name: 'history',
  version: 1,
  schema: v.array(FinishedMatchSchema),
  empty: [],
  shrink,
});

function freeId(history: History, wanted: string): string {
  return history.some(({ id }) => id === wanted) ? freeId(history, `${wanted}+`) : wanted;
}

/** A match is kept once, at its furthest. `seat` is the player's own, at a table with other people. */
export function rememberMatch(id: string, match: Match, source: FinishedMatch['source'], seat?: number): void {
  const history = finishedMatches.get();
  const latest = { ...entryOf(id, match, source, Date.now()), seat };
  if (history.some((entry) => entry.id === id && fullerOf(latest, entry) === entry)) return;
  const others = history.flatMap((entry) => {
    if (entry.id !== id) return [entry];
    // A backup may have brought another play under this id, such as the same day's daily deal.
    return fullerOf(latest, entry) ? [] : [{ ...entry, id: freeId(history, id) }];
  });
  finishedMatches.set([latest, ...others]);
}

export function recallMatch(id: string): Match | null {
  const record = parseRecord(finishedMatches.get().find((entry) => entry.id === id)?.record ?? '');
  return record.ok ? record.value : null;
}

export function forgetMatch(id: string): void {
  finishedMatches.set(finishedMatches.get().filter((entry) => entry.id !== id));
}
