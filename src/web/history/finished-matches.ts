import * as v from 'valibot';
import type { Match } from '../../record/match.ts';
import { parseRecord } from '../../record/read.ts';
import { defineStore } from '../storage/store.ts';
import { entryOf, type FinishedMatch, FinishedMatchSchema } from './entry.ts';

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

/** Replaces a match of the same id. `seat` is the player's own, at a table with other people. */
export function rememberMatch(id: string, match: Match, source: FinishedMatch['source'], seat?: number): void {
  const others = finishedMatches.get().filter((entry) => entry.id !== id);
  finishedMatches.set([{ ...entryOf(id, match, source, Date.now()), seat }, ...others]);
}

export function recallMatch(id: string): Match | null {
  const record = parseRecord(finishedMatches.get().find((entry) => entry.id === id)?.record ?? '');
  return record.ok ? record.value : null;
}

export function forgetMatch(id: string): void {
  finishedMatches.set(finishedMatches.get().filter((entry) => entry.id !== id));
}
