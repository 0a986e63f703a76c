import { asHeld, type Card, faceOf, isNaturalKing, JOKER } from '../../rules/cards.ts';
import { cardMoves } from '../../rules/moves.ts';
import { SIDES } from '../../rules/piles.ts';
import type { Difference } from './difference.ts';
import { buildsOn, follows, joinsPiles, placesFor, withoutJokers } from './places.ts';
import type { Reason } from './reasons.ts';

// Reasons to hold back a card that the other turn plays.

export function keepJoker({ kept }: Difference): Reason | undefined {
  return kept.includes(JOKER) ? { code: 'keep-joker' } : undefined;
}

export function keepClosed({ better, other, kept, closed }: Difference): Reason | undefined {
  const bottoms = SIDES.flatMap((side) => better.piles[side].slice(0, 1));
  const reasons = closed.flatMap((fits) => {
    const cards = other.piles[placesFor(other, fits)[0]].map(asHeld).filter((card) => kept.includes(card));
    // Only a pile that the player can see counts, not one that the other turn would start.
    const joins = joinsPiles(other, fits) && bottoms.some((bottom) => follows(better, faceOf(bottom), fits));
    return cards.length > 0 ? [{ code: 'keep-closed', cards, fits, joins } as const] : [];
  });
  // A card that could be played just now is the one that the player is wondering about.
  const playable = new Set(cardMoves(better).map(({ card }) => asHeld(card)));
  const weight = ({ cards, joins }: (typeof reasons)[number]): number =>
    2 * Number(playable.has(cards[0])) + Number(joins);
  return reasons.sort((one, two) => weight(two) - weight(one)).at(0);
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
