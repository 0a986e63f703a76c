import type { Board } from '../compact/board.ts';
import { ALL_CLASSES, above, below, countBits, KINGS } from '../compact/cards.ts';
import { Shape } from '../compact/shape.ts';

/** How near the mover's hand is to going out on a board, and which classes of card would bring it nearer. */
export class Prospects {
  readonly shape = new Shape();
  /** Classes in the hand, and those of them that cannot be built without a free side. */
  held = 0;
  stuck = 0;
  /** Classes that could be built, at once or on cards from the hand. */
  reach = 0;
  /** Sides that are free or that the hand can free. */
  sides = 0;
  /** Draws that free a side, that close a gap, and that open none. */
  keys = 0;
  closers = 0;
  harmless = 0;

  measure(board: Board): void {
    const { shape } = this;
    const { hand } = board;
    shape.measure(board);
    const { wanted, bottoms, gaps, spareEnds } = shape;
    const held = hand.low | hand.high;
    let builds = 0;
    for (let next = held & (wanted | KINGS); next !== 0; next = held & below(next)) builds |= next;
    let carriers = above(bottoms);
    for (let next = carriers & held; next !== 0; next = above(next) & held) carriers |= above(next);
    this.held = held;
    this.stuck = held & ~builds & ~(shape.cornerBound.low | shape.cornerBound.high);
    this.reach = wanted | below(builds);
    this.sides = shape.freeSides + countBits(bottoms & this.reach) + hand.jokers;
    this.keys = carriers & (this.reach | KINGS);
    this.closers = above(gaps) & (spareEnds | KINGS);
    this.harmless = above(gaps) | spareEnds | KINGS;
  }

  /** Draws after which the hand has no more gaps than places. */
  get fitting(): number {
    const { shortfall } = this.shape;
    return shortfall < 0 ? ALL_CLASSES : shortfall === 0 ? this.harmless : shortfall === 1 ? this.closers : 0;
  }

  /** Draws after which no locked side is in the way. */
  get unlocking(): number {
    return this.sides > 0 ? ALL_CLASSES : this.stuck === 0 ? this.reach | KINGS : this.keys;
  }
}
