/** What a player would call a part of a backup. Several stores may share one. */
export type Topic = 'settings' | 'ruleSets' | 'match' | 'history' | 'puzzles' | 'daily';

/** More than a full storage, even saved again as UTF-16. */
export const MAX_BACKUP_BYTES = 25_000_000;

export type BackupProblem =
  | { readonly code: 'empty' | 'not-a-backup' | 'is-a-record' | 'not-text' | 'broken' | 'newer' }
  /** `item` counts from 1, in a part that is a list. */
  | { readonly code: 'damaged'; readonly topic: Topic; readonly item: number | null };

export type ImportProblem = BackupProblem | { readonly code: 'too-large' | 'unreadable' | 'no-room' };

export interface Restored {
  /** What changed on the device. */
  readonly topics: readonly Topic[];
  readonly newMatches: number;
  /** Whether a game in progress went to the history, because the device has one of its own. */
  readonly hasShelved: boolean;
  /** Matches of which only the result found room. */
  readonly withoutMoves: number;
}
