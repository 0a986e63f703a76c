import { type Settings, settingsStore } from './settings.ts';

export interface Pace {
  /** How long a card is in the air. */
  readonly flightMs: number;
  /** The time between two moves that someone else makes. */
  readonly pauseMs: number;
}

/** A deal takes this many times as long as one card's flight, however many cards there are. */
export const DEAL_FLIGHTS = 3;

const PACES: Record<Settings['speed'], Pace> = {
  slow: { flightMs: 600, pauseMs: 1500 },
  normal: { flightMs: 300, pauseMs: 750 },
  fast: { flightMs: 160, pauseMs: 320 },
  instant: { flightMs: 0, pauseMs: 0 },
};

/** With reduced motion nothing flies, but the pauses stay, so that moves can still be followed. */
export function currentPace(): Pace {
  const pace = PACES[settingsStore.get().speed];
  return globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ? { ...pace, flightMs: 0 } : pace;
}
