import { type HandCard, JOKER, KING, rankNumber, type Suit, suitOf } from '../../../rules/cards.ts';

export const HAND_ORDERS = ['rank', 'color', 'dealt'] as const;
export type HandOrder = (typeof HAND_ORDERS)[number];

const SUIT_PLACES: Record<Suit, number> = { S: 0, C: 1, H: 2, D: 3 };

/** High cards come first, so that a run reads in the order it is played. */
export function sortedHand(hand: readonly HandCard[], order: HandOrder): readonly HandCard[] {
  const placeOf = (card: HandCard): number => {
    if (card === JOKER) return -1;
    const suit = SUIT_PLACES[suitOf(card)];
    const byRank = (KING - rankNumber(card)) * 4 + suit;
    return order === 'color' && suit >= SUIT_PLACES.H ? byRank + KING * 4 : byRank;
  };
  return order === 'dealt' ? hand : [...hand].sort((one, other) => placeOf(one) - placeOf(other));
}
