import { asHeld, type Card, isNaturalKing, JOKER } from '../../rules/cards.ts';
import type { Difference } from './difference.ts';
import { buildsOn, joinsPiles, placesFor, withoutJokers } from './places.ts';
import type { Reason } from './reasons.ts';

// Reasons to hold back a card that the other turn plays.

export function keepJoker({ kept }: Difference): Reason | undefined {
  return kept.includes(JOKER) ? { code: 'keep-joker' } : undefined;
}

export function keepClosed({ other, kept, closed }: Difference): Reason | undefined {
  const reasons = closed.flatMap((fits) => {
    const pile = other.piles[placesFor(other, fits)[0]].map(asHeld);
    const cards = pile.filter((card) => kept.includes(card));
    return cards.length > 0 ? [{ code: 'keep-closed', cards, fits, joins: joinsPiles(other, fits) } as const] : [];
  });
  return reasons.find(({ joins }) => joins) ?? reasons.at(0);
}

export function keepReserved({ view, better, kept, unseen }: Difference): Reason | undefined {
  // There is a corner for every King, unless other cards can start one.
  const cornerWaits = (card: Card): boolean =>
    isNaturalKing(card) && view.rules.corners === 'kings' && view.rules.jokers === 0;
  const isReserved = (card: Card): boolean =>
    placesFor(better, card).some((pile) =>
      better.piles[pile].length === 0 ? cornerWaits(card) : !unseen.some((rival) => buildsOn(better, pile, rival)),
    );
  const card = withoutJokers(kept).find(isReserved);
  return card && { code: 'keep-reserved', card };
}
