import type { Results } from './results.ts';

// Sums that spare the statistics from reading the whole library. They hold nothing that cannot be worked out again,
// and a write drops those that it makes untrue.

interface Sum<Totals> {
  /** How the totals were worked out. Those of another method are of no use. */
  readonly method: string;
  readonly totals: Totals;
}

export const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** Every week in which a match was last played has one of these. */
export interface Week<Totals = unknown> extends Partial<Sum<Totals>> {
  readonly start: number;
}

export function weekOf(moment: number): number {
  return moment - (moment % WEEK_MS);
}

/** Each result moves the rating from where the last one left it, so results cannot be summed week by week. */
export interface Checkpoint<Totals = unknown> extends Sum<Totals> {
  /** The totals hold every result from before this moment. */
  readonly until: number;
  /** The matches that may have a later one. */
  readonly recent: readonly string[];
}

/** When each result that differs between the two was reached, before and after. */
export function changedMoments(before: Results, after: Results): number[] {
  return Object.entries(after).flatMap(([key, result]) =>
    JSON.stringify(result) === JSON.stringify(before[key]) ? [] : [result.at, (before[key] ?? result).at],
  );
}

/** The checkpoint after a write to these matches that concerned these moments; null if it no longer holds. */
export function afterWrite(
  checkpoint: Checkpoint,
  ids: readonly string[],
  moments: readonly number[],
): Checkpoint | null {
  if (moments.some((moment) => moment < checkpoint.until)) return null;
  const recent = [...new Set([...checkpoint.recent, ...ids])];
  return recent.length > checkpoint.recent.length ? { ...checkpoint, recent } : checkpoint;
}
