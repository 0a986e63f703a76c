import type { RecordError } from '../../../../record/record-error.ts';

/** What a player would call a part of a backup. Several stores may share one. */
export type Topic = 'settings' | 'ruleSets' | 'match' | 'history' | 'puzzles' | 'daily';

/** Room for about 40,000 long matches. */
export const MAX_BACKUP_BYTES = 200_000_000;

export type BackupProblem =
  | { readonly code: 'broken' | 'newer' }
  /** `item` counts from 1, in a part that is a list. */
  | { readonly code: 'damaged'; readonly topic: Topic; readonly item: number | null };

export type FileProblem =
  BackupProblem | { readonly code: 'empty' | 'unknown-file' | 'not-text' | 'too-large' | 'unreadable' | 'no-room' };

export type ImportProblem = FileProblem | { readonly code: 'bad-record'; readonly error: RecordError };

export interface Restored {
  /** What changed on the device. */
  readonly topics: readonly Topic[];
  readonly newMatches: number;
}
