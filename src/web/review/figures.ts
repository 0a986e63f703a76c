import type { Catalog } from '../text/en/index.ts';

/** Only what has happened is shown as 0% or 100%. */
export function percent({ language }: Catalog, chance: number): string {
  const shown = chance === 0 || chance === 1 ? chance : Math.min(0.99, Math.max(0.01, chance));
  return shown.toLocaleString(language, { style: 'percent' });
}

/** Which of its player's turns this is, from 1. */
export function ownTurnNumber(index: number, players: number): number {
  return Math.floor(index / players) + 1;
}
