import type { Player } from '../record/players.ts';
import type { SeatView } from '../rules/view.ts';
import type { Assist, Reaction } from './table.ts';

/** A deal in which a player has not seen everything. */
export interface MissedDeal {
  /** Which match of the table it belongs to. */
  readonly match: number;
  readonly players: readonly Player[];
  /** The deal from the player's own seat, as it ended or as it stands. If it has a result, that is news too. */
  readonly view: SeatView;
  /** The first of `view.turns` that is news; their length if only the result is. */
  readonly from: number;
  readonly assists: readonly Assist[];
}

export interface MissedReaction {
  readonly seatId: number;
  readonly name: string;
  readonly reaction: Reaction;
}

/** What happened while a player was not looking, oldest first. */
export interface Missed {
  /** What to send with `seen`, once this has been shown. */
  readonly position: number;
  readonly deals: readonly MissedDeal[];
  readonly reactions: readonly MissedReaction[];
}

/** A match that a player sat through to its end. */
export interface FinishedMatch {
  readonly match: number;
  /** The player's seat in the record, from 0. */
  readonly seat: number;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  /** As `.kic` text. */
  readonly record: string;
}

/** The answer to `POST api/matches`, oldest first. */
export interface MatchesAnswer {
  readonly matches: readonly FinishedMatch[];
  /** Ask again, after the last of these. */
  readonly more: boolean;
}
