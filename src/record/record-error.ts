import type { Refusal } from '../rules/refusal.ts';
import type { RulesError } from './rules-text.ts';

export type RecordErrorCode =
  | 'too-large'
  | 'not-text'
  | 'not-a-record'
  | 'unsupported-version'
  | 'unknown-line'
  | 'misplaced-line'
  | 'bad-name'
  | 'unknown-level'
  | 'bad-leader'
  | 'no-deck'
  | 'bad-card'
  | 'bad-deck'
  | 'deal-not-over'
  | 'match-over'
  | 'wrong-seat'
  | 'unfinished-turn'
  | 'bad-move'
  | 'move-after-end'
  | 'illegal-move'
  | RulesError['code'];

export interface RecordError {
  /** From 1; null where no line is at fault. */
  readonly line: number | null;
  readonly code: RecordErrorCode;
  readonly message: string;
  /** The engine's reason, with `illegal-move`. */
  readonly refusal?: Refusal;
}

/** An error before its line number is known. */
export type Fault = Omit<RecordError, 'line'>;
