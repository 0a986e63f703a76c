import { colorOf, rankNumber, type TableCard } from '../../rules/cards.ts';
import type { Position } from '../../rules/moves.ts';
import { CORNERS, type PileName, SIDES } from '../../rules/piles.ts';

/** The same for positions that differ only in suits of one color, or in which side or corner is which. */
export function shapeOf({ hand, piles }: Position): string {
  const kind = (card?: TableCard): string => (card ? rankNumber(card) + colorOf(card)[0] : '');
  const ends = (names: readonly PileName[]): string[] =>
    names.map((name) => kind(piles[name][0]) + kind(piles[name].at(-1))).sort();
  return `${(hand as TableCard[]).map(kind).sort()}|${ends(SIDES)}|${ends(CORNERS)}`;
}
