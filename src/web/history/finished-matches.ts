import * as v from 'valibot';
import type { Match } from '../../record/match.ts';
import { parseRecord } from '../../record/read.ts';
import { printRecord } from '../../record/write.ts';
import { defineStore } from '../storage/store.ts';

const FinishedMatchSchema = v.object({
  id: v.string(),
  endedAt: v.number(),
  source: v.picklist(['local', 'daily', 'online', 'imported']),
  /** A `.kic` record. If its match is not over, it was given up. */
  record: v.string(),
});

export type FinishedMatch = v.InferOutput<typeof FinishedMatchSchema>;

/** The latest first. */
export const finishedMatches = defineStore<readonly FinishedMatch[]>({
  name: 'history',
  version: 1,
  schema: v.array(FinishedMatchSchema),
  empty: [],
});

export function rememberMatch(id: string, match: Match, source: FinishedMatch['source']): void {
  const others = finishedMatches.get().filter((entry) => entry.id !== id);
  finishedMatches.set([{ id, endedAt: Date.now(), source, record: printRecord(match) }, ...others]);
}

export function recallMatch(id: string): Match | null {
  const record = parseRecord(finishedMatches.get().find((entry) => entry.id === id)?.record ?? '');
  return record.ok ? record.value : null;
}
