import { type Card, type HandCard, JOKER, type TableCard } from '../../rules/cards.ts';
import { builds, checkMove, type Position, pileMoves, positionAfter, rolesOf } from '../../rules/moves.ts';
import { isCorner, PILE_NAMES, type PileName, SIDES } from '../../rules/piles.ts';

export function withoutJokers(cards: readonly HandCard[]): Card[] {
  return cards.filter((card) => card !== JOKER);
}

export function emptySides({ piles }: Position): PileName[] {
  return SIDES.filter((side) => piles[side].length === 0);
}

/** Whether a card from any hand builds on the pile. */
export function buildsOn({ rules, piles }: Position, pile: PileName, held: HandCard): boolean {
  const top = piles[pile].at(-1);
  return top !== undefined && rolesOf(held).some((card) => builds(rules, pile, card, top));
}

/** The piles that a card builds on, and the empty corners that take it. An empty side is no card's own place. */
export function placesFor(position: Position, card: Card): PileName[] {
  const holding = { ...position, hand: [card] };
  return PILE_NAMES.filter(
    (to) => (isCorner(to) || position.piles[to].length > 0) && !checkMove(holding, { kind: 'card', card, to }),
  );
}

export function hasPlace(position: Position, card: Card): boolean {
  return placesFor(position, card).length > 0;
}

/** Whether `card` builds on `base` when that lies on a side. */
export function follows({ rules }: Position, card: Card, base: TableCard): boolean {
  return builds(rules, SIDES[0], card, base);
}

/** The sides that whoever is to move can empty by moving a pile. */
export function movableSides(position: Position): PileName[] {
  return pileMoves(position).flatMap(({ from }) => (isCorner(from) ? [] : [from]));
}

/** Whether playing `card` lets a side's pile move on top of it. */
export function joinsPiles(position: Position, card: Card): boolean {
  const holding = { ...position, hand: [card] };
  return placesFor(position, card).some((to) =>
    pileMoves(positionAfter(holding, { kind: 'card', card, to })).some(
      (move) => move.to === to && !isCorner(move.from),
    ),
  );
}

export function pileHolding({ piles }: Position, card: Card): PileName | undefined {
  return PILE_NAMES.find((name) => piles[name].includes(card));
}
