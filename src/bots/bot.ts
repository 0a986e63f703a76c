import type { Random } from '../rules/deck.ts';
import type { Move } from '../rules/moves.ts';
import type { SeatView } from '../rules/view.ts';

export interface Thinking {
  /** The bot's only source of chance. */
  readonly random: Random;
  /** A time limit for the turn. Without one the amount of work is fixed, so a seeded `random` repeats the play. */
  readonly thinkMs?: number;
}

/** Gives the rest of the turn, from wherever in it the view is. The moves close with `end` unless they go out. */
export type Bot = (view: SeatView, thinking: Thinking) => Move[];
