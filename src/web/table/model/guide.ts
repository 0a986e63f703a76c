import type { ReactNode } from 'preact/compat';
import type { Move } from '../../../rules/moves.ts';

/** A lesson's or a hint's words, and the move that they are about. */
export interface Guide {
  readonly text: ReactNode;
  readonly move?: Move;
  /** A button beside the words. */
  readonly action?: ReactNode;
}
