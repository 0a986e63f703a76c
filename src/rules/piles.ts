import { asHeld, type HandCard, KING, type TableCard } from './cards.ts';

export const SIDES = ['N', 'E', 'S', 'W'] as const;
export const CORNERS = ['NE', 'SE', 'SW', 'NW'] as const;
export const PILE_NAMES = [...SIDES, ...CORNERS] as const;

export type PileName = (typeof PILE_NAMES)[number];
/** Bottom card first. */
export type Pile = readonly TableCard[];
export type Piles = Readonly<Record<PileName, Pile>>;

export const EMPTY_PILES: Piles = { N: [], E: [], S: [], W: [], NE: [], SE: [], SW: [], NW: [] };

export function isCorner(name: PileName): boolean {
  return name.length === 2;
}

/** Every card on the table, as it was in the deck. */
export function cardsOn(piles: Piles): HandCard[] {
  return PILE_NAMES.flatMap((name) => piles[name].map(asHeld));
}

/** Piles only ever descend by one, so thirteen cards are King to Ace. */
export function isComplete(pile: Pile): boolean {
  return pile.length === KING;
}
