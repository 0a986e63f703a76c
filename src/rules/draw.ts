import { asHeld } from './cards.ts';
import { without } from './deck.ts';
import { isComplete, PILE_NAMES, type PileName, type Piles } from './piles.ts';
import type { Deal, PublicState } from './state.ts';

/** The piles that a draw from an empty stock would clear. */
export function recyclablePiles(state: Pick<PublicState, 'rules' | 'piles' | 'recycledAfter'>): PileName[] {
  const { rules, piles, recycledAfter } = state;
  if (rules.recycle === 'no' || recycledAfter !== null) return [];
  return PILE_NAMES.filter((name) => isComplete(piles[name]));
}

export function withPilesCleared(piles: Piles, cleared: readonly PileName[]): Piles {
  return { ...piles, ...Object.fromEntries(cleared.map((name) => [name, []])) };
}

function recycle(deal: Deal): Deal {
  const cleared = recyclablePiles(deal);
  if (cleared.length === 0) return deal;
  const cards = cleared.flatMap((name) => deal.piles[name].map(asHeld));
  // Removing the other cards from the far end leaves jokers in the earliest joker places.
  const stock = without(deal.deck.toReversed(), without(deal.deck, cards)).reverse();
  return { ...deal, stock, piles: withPilesCleared(deal.piles, cleared), recycledAfter: deal.turns.length };
}

/** The deal after `seat` has drawn whatever the stock can give. */
export function draw(before: Deal, seat: number): Deal {
  const deal = before.stock.length === 0 ? recycle(before) : before;
  const cards = deal.stock.slice(0, deal.rules['draw-count']);
  return {
    ...deal,
    stock: deal.stock.slice(cards.length),
    hands: deal.hands.with(seat, [...deal.hands[seat], ...cards]),
    drawn: deal.drawn.with(seat, cards),
    drew: cards.length,
  };
}

/** Hands the turn to `seat`, who draws if that is how a turn begins. */
export function beginTurn(deal: Deal, seat: number): Deal {
  const next = { ...deal, turn: seat, moves: [], drew: 0 };
  return deal.rules.draw === 'start' ? draw(next, seat) : next;
}
