import type { Ledger } from '../../../coach/review.ts';
import type { Catalog } from '../../shared/text/en/index.ts';

/** Only what has happened is shown as 0% or 100%. */
export function percent({ language }: Catalog, chance: number): string {
  const shown = chance === 0 || chance === 1 ? chance : Math.min(0.99, Math.max(0.01, chance));
  return shown.toLocaleString(language, { style: 'percent' });
}

/** Rounded so that the column adds up as it is shown. The draws take up what is left over. */
export function wholePoints({ par, dealt, play, result }: Ledger): Record<'dealt' | 'drawn' | 'play', number> {
  const [start, onceDealt, byPlay, end] = [par, par + dealt, play, result].map((chance) => Math.round(100 * chance));
  return { dealt: onceDealt - start, drawn: end - onceDealt - byPlay, play: byPlay };
}

/** Which of its player's turns this is, from 1. */
export function ownTurnNumber(index: number, players: number): number {
  return Math.floor(index / players) + 1;
}
