import type { HandCard, TableCard } from '../../../rules/cards.ts';
import { PILE_NAMES, type PileName } from '../../../rules/piles.ts';
import { CARD_ASPECT, type Showing } from '../../shared/cards/card-metrics.ts';
import { keyedCards } from '../../shared/cards/keyed-cards.ts';
import { isSameSource } from './choices.ts';
import type { Guide } from './guide.ts';
import { type BoardLayout, cellOf, type Geometry, HAND_LIFT, handLayout, type Point, pileLayout } from './layout.ts';
import { drawnKeys, type Mark, markOf, recentCards, touchMarkOf } from './marks.ts';
import type { TableModel } from './table-model.ts';

/** A card's corner and its width. */
export interface Spot extends Point {
  readonly width: number;
}

export interface Placement extends Spot {
  readonly card: HandCard | TableCard;
  readonly holder: PileName | 'hand';
  /** Its place in the pile or the hand. A later card lies over an earlier one. */
  readonly order: number;
  readonly showing: Showing;
  /** The hidden cards of a folded pile, listed on this card's edge. */
  readonly fold: readonly TableCard[];
  /** Whether it lies wholly under another card, in the middle of a folded pile. */
  readonly isBuried: boolean;
  readonly mark: Mark | null;
  readonly isNew: boolean;
}

/** Every face-up card, by a key that it keeps from the hand to a pile. */
export type Scene = ReadonlyMap<string, Placement>;

const RAISED: Partial<Record<Mark, number>> = {
  selected: HAND_LIFT,
  guided: HAND_LIFT,
  playable: HAND_LIFT / 2,
  pointed: HAND_LIFT / 2,
};
const PILE_LIFT = 5;

export function spotIn(board: BoardLayout, name: PileName | 'stock', offset?: number): Spot {
  const { x, y, width, height } = cellOf(board, name);
  const { cardWidth } = board;
  const left = offset ?? (width - cardWidth) / 2;
  return { x: x + left, y: y + (height - cardWidth * CARD_ASPECT) / 2, width: cardWidth };
}

function onPiles({ state: { view }, selection }: TableModel, board: BoardLayout): [string, Placement][] {
  const recent = recentCards(view);
  const placements = PILE_NAMES.flatMap((name) => {
    const pile = view.piles[name];
    const { offsets, isFolded } = pileLayout(board, pile.length);
    const foldOn = isFolded ? pile.length - (board.face === 'large' ? 1 : 2) : -1;
    const isSelected = isSameSource(selection, { kind: 'pile', from: name });
    return pile.map((card, order): Placement => {
      const spot = spotIn(board, name, offsets[order]);
      const isTop = order === pile.length - 1;
      return {
        ...spot,
        y: spot.y - (isSelected ? PILE_LIFT : 0),
        card,
        holder: name,
        order,
        showing: isTop ? 'whole' : 'edge',
        fold: order === foldOn ? pile.slice(1, -1) : [],
        isBuried: isFolded && order > 0 && order < pile.length - 2,
        mark: null,
        isNew: isTop && recent.includes(card),
      };
    });
  });
  // Keyed across the whole table, since two jokers may stand for the same card.
  return keyedCards(placements.map(({ card }) => card)).map(({ key }, index) => [key, placements[index]]);
}

function inHand(model: TableModel, { board, hand }: Geometry, guide: Guide | null | undefined): [string, Placement][] {
  const { cardWidth, places } = handLayout(hand, model.shownHand.length, board);
  const drawn = drawnKeys(model.state.view);
  return model.shownHand.map(({ card, key }, order) => {
    const mark = touchMarkOf(model, { kind: 'card', card, key }) ?? markOf(model, guide, card);
    const { x, y, showing } = places[order];
    // In a lower row, only a card that is singled out rises: it covers a part of the one above.
    const lift = (mark && RAISED[mark]) ?? 0;
    const rise = y > places[0].y && lift < HAND_LIFT ? 0 : lift;
    const spot = { x: hand.x + x, y: hand.y + y - rise, width: cardWidth };
    const isNew = drawn.includes(key);
    return [key, { ...spot, card, holder: 'hand', order, showing, fold: [], isBuried: false, mark, isNew }];
  });
}

/** Where each card lies is a function of the model and the screen's size, and of nothing in the page. */
export function sceneOf(model: TableModel, geometry: Geometry, guide?: Guide | null): Scene {
  return new Map([...onPiles(model, geometry.board), ...inHand(model, geometry, guide)]);
}
