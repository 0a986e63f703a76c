import { KING } from '../../rules/cards.ts';
import { type Board, FIRST_CORNER, PILE_COUNT, TOP } from './board.ts';
import { below, belowInSuit, CARD, CardSet, countBits, HIGH_HALF, KINGS, RANK } from './cards.ts';

/**
 * How a hand and the piles fit together. Laid end to end they form runs, and a run with nothing to lie on is a gap:
 * it needs a place of its own. Masks named `…Twice` hold the classes that occur at least twice.
 */
export class Shape {
  /** Classes that build on a pile's top by color. */
  wanted = 0;
  wantedTwice = 0;
  /** Cards that build on a corner by suit. */
  readonly wantedInSuit = new CardSet();
  /** Bottoms of the piles that could move onto another. */
  bottoms = 0;
  bottomsTwice = 0;
  /** Heads of the runs that have nothing to lie on, Kings apart. */
  gaps = 0;
  gapsTwice = 0;
  /** Classes for which a run's end is left over. */
  spareEnds = 0;
  freeSides = 0;
  freeCorners = 0;
  sideKings = 0;
  /** The places that runs without a King can have. */
  places = 0;
  /** Gaps beyond the places for them. Above zero, the hand cannot go out. */
  shortfall = 0;
  /** With suit corners, the cards that might be played to a corner and so need no place among the sides. */
  readonly cornerBound = new CardSet();
  private readonly movable = new CardSet();

  measure(board: Board): void {
    const { hand } = board;
    if (board.suitCorners) this.followSuits(board);
    else {
      this.cornerBound.clear();
      this.wantedInSuit.clear();
    }
    const pileKings = this.readPiles(board);
    const low = hand.low & ~this.cornerBound.low & ~KINGS;
    const high = hand.high & ~this.cornerBound.high & ~KINGS;
    const starts = low | high | this.bottoms;
    const startsTwice = (low & high) | this.bottomsTwice | ((low | high) & this.bottoms);
    const carried = below(hand.low | hand.high);
    const ends = carried | this.wanted;
    const endsTwice = below(hand.low & hand.high) | this.wantedTwice | (carried & this.wanted);
    this.gaps = (starts & ~ends) | (startsTwice & ~endsTwice);
    this.gapsTwice = startsTwice & ~ends;
    this.spareEnds = (ends & ~starts) | (endsTwice & ~startsTwice);

    this.places = board.anyCorners ? PILE_COUNT - pileKings : FIRST_CORNER - (board.kingPilesMove ? 0 : this.sideKings);
    const room = this.places + hand.jokers - (board.anyCorners ? hand.kings : 0);
    this.shortfall = countBits(this.gaps) + countBits(this.gapsTwice) - room;
  }

  /** Returns how many piles a King started. */
  private readPiles({ piles, suitCorners }: Board): number {
    let wanted = 0;
    let wantedTwice = 0;
    let bottoms = 0;
    let bottomsTwice = 0;
    let kings = 0;
    this.freeSides = 0;
    this.freeCorners = 0;
    this.sideKings = 0;
    for (let index = 0; index < PILE_COUNT; index++) {
      const pile = piles[index];
      const isSide = index < FIRST_CORNER;
      if (pile === 0) {
        if (isSide) this.freeSides++;
        else this.freeCorners++;
        continue;
      }
      // A lone card in a suit corner may yet move to a side, and be built on by color there.
      if (isSide || !suitCorners || ((pile & CARD) === pile >> TOP && (pile & RANK) !== KING)) {
        const next = below(1 << (pile >> TOP));
        wantedTwice |= wanted & next;
        wanted |= next;
      }
      if ((pile & RANK) === KING) {
        kings++;
        if (isSide) this.sideKings++;
      } else if (!suitCorners || !this.cornerBound.has(pile & CARD)) {
        bottomsTwice |= bottoms & (1 << pile);
        bottoms |= 1 << pile;
      }
    }
    this.wanted = wanted;
    this.wantedTwice = wantedTwice;
    this.bottoms = bottoms;
    this.bottomsTwice = bottomsTwice;
    return kings;
  }

  private followSuits({ piles, hand, anyCorners }: Board): void {
    const { movable, wantedInSuit, cornerBound } = this;
    movable.copy(hand);
    wantedInSuit.clear();
    for (let index = 0; index < PILE_COUNT; index++) {
      const bottom = piles[index] & CARD;
      const top = piles[index] >> TOP;
      if (bottom === 0) continue;
      if (index < FIRST_CORNER ? bottom === top : (bottom & RANK) !== KING) movable.add(bottom);
      if (index < FIRST_CORNER) continue;
      if (top < HIGH_HALF) wantedInSuit.low |= belowInSuit(1 << top);
      else wantedInSuit.high |= belowInSuit(1 << top);
    }
    // A joker or a free choice of corner cards can start a suit anywhere.
    const startsAnywhere = anyCorners || hand.jokers > 0;
    cornerBound.low = followSuit(movable.low, wantedInSuit.low, startsAnywhere);
    cornerBound.high = followSuit(movable.high, wantedInSuit.high, startsAnywhere);
  }
}

function followSuit(cards: number, wanted: number, startsAnywhere: boolean): number {
  if (startsAnywhere) return cards & (wanted | belowInSuit(cards));
  let reached = 0;
  for (let next = cards & (wanted | KINGS); next !== 0; next = cards & belowInSuit(next)) reached |= next;
  return reached;
}
