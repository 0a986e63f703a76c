import { CARDS, type Card, colorOf, type HandCard, JOKER, KING, rankNumber, suitOf } from '../../rules/cards.ts';

// A card is six bits: its rank (1 to 13), its ladder (16) and its half of the deck (32).
// A ladder is one of the two alternating runs from King to Ace, so a card builds on the code one above its own.
// The low five bits are the card's class (rank and color), and a set of classes is a bit mask.
// JavaScript shifts by the low five bits only, so `1 << code` is the card's class as a mask.

export const RANK = 15;
export const LADDER = 16;
export const CLASS = 31;
export const HIGH_HALF = 32;
export const CARD = 63;
export const JOKER_CODE = 0;

export const ALL_CLASSES = 0x3ffe3ffe;
export const KINGS = (1 << KING) | (1 << (KING + LADDER));
export const ACES = 2 | (2 << LADDER);

export function encodeCard(card: HandCard): number {
  if (card === JOKER) return JOKER_CODE;
  const rank = rankNumber(card);
  const ladder = (rank + (colorOf(card) === 'red' ? 1 : 0)) % 2;
  return rank + ladder * LADDER + ('DC'.includes(suitOf(card)) ? HIGH_HALF : 0);
}

const CARDS_BY_CODE: Card[] = [];
for (const card of CARDS) CARDS_BY_CODE[encodeCard(card)] = card;

export function decodeCard(code: number): Card {
  return CARDS_BY_CODE[code];
}

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The classes that build on these, in alternating colors. */
export function below(classes: number): number {
  return (classes >> 1) & ALL_CLASSES;
}

/** The classes that these build on, in alternating colors. */
export function above(classes: number): number {
  return (classes << 1) & ALL_CLASSES;
}

/** Within one half of the deck, the next lower cards of the same suits. */
export function belowInSuit(cards: number): number {
  return below((cards << LADDER) | (cards >>> LADDER));
}

/** Some cards, as a mask for each half of the deck and a count of jokers. */
export class CardSet {
  low = 0;
  high = 0;
  jokers = 0;

  get size(): number {
    return countBits(this.low) + countBits(this.high) + this.jokers;
  }

  get isEmpty(): boolean {
    return (this.low | this.high | this.jokers) === 0;
  }

  get kings(): number {
    return this.copiesOf(KINGS);
  }

  /** How many of its cards are of these classes. */
  copiesOf(classes: number): number {
    return countBits(this.low & classes) + countBits(this.high & classes);
  }

  has(code: number): boolean {
    return (((code < HIGH_HALF ? this.low : this.high) >> code) & 1) === 1;
  }

  add(code: number): void {
    if (code === JOKER_CODE) this.jokers++;
    else if (code < HIGH_HALF) this.low |= 1 << code;
    else this.high |= 1 << code;
  }

  remove(code: number): void {
    if (code === JOKER_CODE) this.jokers--;
    else if (code < HIGH_HALF) this.low &= ~(1 << code);
    else this.high &= ~(1 << code);
  }

  addAll(other: CardSet): void {
    this.low |= other.low;
    this.high |= other.high;
    this.jokers += other.jokers;
  }

  copy(other: CardSet): void {
    this.low = other.low;
    this.high = other.high;
    this.jokers = other.jokers;
  }

  clear(): void {
    this.low = 0;
    this.high = 0;
    this.jokers = 0;
  }
}
