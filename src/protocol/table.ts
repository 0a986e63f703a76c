import type { Level } from '../record/players.ts';
import type { Rules } from '../rules/options.ts';
import type { Phase } from '../rules/state.ts';
import type { SeatView } from '../rules/view.ts';

export const REACTIONS = ['hello', 'nice', 'wow', 'oops', 'thinking', 'good-game'] as const;
export type Reaction = (typeof REACTIONS)[number];

export const TURN_SECONDS = { min: 15, max: 600 } as const;

/** What the host may change at any time. */
export interface TableSettings {
  /** When this runs out the turn is ended, after any card that the rules demand. Null is no timer. */
  readonly turnSeconds: number | null;
  /** The level of the bot that plays for someone who has been away for a while. Null makes the table wait. */
  readonly standIn: Level | null;
  /** Whether players may ask for hints, which their own browsers work out. */
  readonly hints: boolean;
}

export const DEFAULT_SETTINGS: TableSettings = { turnSeconds: null, standIn: null, hints: false };

/** A seat's place in the list is its number in the game. Requests name its `id`, which stays when seats move. */
export type SeatInfo = { readonly id: number } & (
  | { readonly kind: 'open' }
  | { readonly kind: 'bot'; readonly name: string; readonly level: Level }
  | {
      readonly kind: 'person';
      readonly name: string;
      readonly away: boolean;
      /** A bot is playing this seat's turns until the person is back. */
      readonly standIn: boolean;
      /** Has asked for the next deal, or for a rematch. */
      readonly ready: boolean;
    }
);

/** Someone without a seat asks the host for that of an absent person, or of a bot. */
export interface ClaimInfo {
  readonly id: number;
  readonly seatId: number;
  readonly name: string;
}

/** The whole table as one client may see it. Each one replaces the last. */
export interface TableSnapshot {
  readonly code: string;
  /** Goes up with every change. Ignore a snapshot whose revision is lower than the one that you have. */
  readonly revision: number;
  /** Goes up by one with each move, undo and deal. A move names the version that it was made on. */
  readonly version: number;
  /** Which match of this table it is, from 1; 0 before the first. */
  readonly match: number;
  readonly rules: Rules;
  readonly settings: TableSettings;
  readonly seats: readonly SeatInfo[];
  /** Your place in `seats`; null if you only watch. */
  readonly you: number | null;
  /** The host's place in `seats`. */
  readonly host: number;
  readonly watchers: number;
  /** For the host, every open claim; for anyone else, only their own. */
  readonly claims: readonly ClaimInfo[];
  /** Null in the lobby. */
  readonly view: SeatView | null;
  /** Milliseconds, as of sending, until the turn timer runs out; null if none runs. */
  readonly turnEndsIn: number | null;
  /** Milliseconds, as of sending, until the next deal starts without those who are not ready; else null. */
  readonly nextDealIn: number | null;
}

/** A line for the home screen. */
export interface TableSummary {
  readonly code: string;
  readonly phase: 'lobby' | Phase;
  /** By seat; null for an open one. */
  readonly names: readonly (string | null)[];
  readonly you: number;
  readonly turn: number | null;
  /** 0 in the lobby. */
  readonly deal: number;
  readonly scores: readonly number[];
  /** Milliseconds since 1970. */
  readonly updatedAt: number;
  readonly expiresAt: number;
}
