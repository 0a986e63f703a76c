import type { PublicState } from '../../../rules/state.ts';
import { type Settings, settingsStore } from './settings.ts';
import type { TableOptions } from './table-options.ts';

export interface Pace {
  /** How long a card is in the air. */
  readonly flightMs: number;
  /** The time between two moves that someone else makes. */
  readonly pauseMs: number;
  /** How long a turn with nothing to play waits before it ends by itself. */
  readonly turnEndMs: number;
}

/** A deal takes this many times as long as one card's flight, however many cards there are. */
export const DEAL_FLIGHTS = 3;
/** And so many more go by while chance picks the first leader. */
export const LEADER_FLIGHTS = 6;

export const PACES: Record<Settings['speed'], Pace> = {
  slow: { flightMs: 520, pauseMs: 1200, turnEndMs: 2500 },
  normal: { flightMs: 260, pauseMs: 400, turnEndMs: 1000 },
  fast: { flightMs: 150, pauseMs: 220, turnEndMs: 800 },
  instant: { flightMs: 0, pauseMs: 0, turnEndMs: 600 },
};

const reducedMotion = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');

/** With reduced motion nothing flies, but the pauses stay, so that moves can still be followed. */
export function currentPace(): Pace {
  const pace = PACES[settingsStore.get().speed];
  return reducedMotion?.matches ? { ...pace, flightMs: 0 } : pace;
}

/** How long the table is busy with the deal itself, if nobody has moved yet. */
export function openingMs(deal: PublicState, { leaderDrawn }: TableOptions, { flightMs }: Pace): number {
  if (deal.turns.length + deal.moves.length > 0) return 0;
  return flightMs * (leaderDrawn && deal.number === 1 ? LEADER_FLIGHTS + 1 : DEAL_FLIGHTS);
}
