import type { FinishedMatch } from './entry.ts';

/** Whether a record is another one, or that one played further. */
export function continues(later: string, earlier: string): boolean {
  return later.startsWith(earlier.trimEnd());
}

/** The fuller of two entries for one match; null if they are different matches, as two plays of a daily deal are. */
export function fullerOf(mine: FinishedMatch, theirs: FinishedMatch): FinishedMatch | null {
  if (mine.record === null || theirs.record === null) {
    if (mine.endedAt !== theirs.endedAt) return null;
    return theirs.record === null ? mine : theirs;
  }
  if (continues(mine.record, theirs.record)) return mine;
  return continues(theirs.record, mine.record) ? theirs : null;
}
