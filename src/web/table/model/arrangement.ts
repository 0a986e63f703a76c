import type { HandCard } from '../../../rules/cards.ts';
import { type HandOrder, sortedHand } from '../../shared/cards/hand-order.ts';
import { type KeyedCard, keyedCards } from '../../shared/cards/keyed-cards.ts';

export type HeldCard = KeyedCard<HandCard>;

/** The hand in the order of `arranged`, its player's own. A card that has come since goes at the end. */
export function arrangedHand(hand: readonly HandCard[], order: HandOrder, arranged: readonly string[]): HeldCard[] {
  const placeOf = ({ key }: HeldCard): number => (arranged.includes(key) ? arranged.indexOf(key) : arranged.length);
  return keyedCards(sortedHand(hand, order)).sort((one, other) => placeOf(one) - placeOf(other));
}

export function withCardAt(hand: readonly HeldCard[], key: string, index: number): HeldCard[] {
  const others = hand.filter((held) => held.key !== key);
  return others.toSpliced(Math.max(0, index), 0, ...hand.filter((held) => held.key === key));
}
