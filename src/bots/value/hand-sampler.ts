import { CARD, type CardSet, CLASS, HIGH_HALF, JOKER_CODE } from '../compact/cards.ts';
import { fastRandom, shuffleInPlace } from '../compact/fast-random.ts';
import { BATCH_SIZE, type HandBatch } from './hand-batch.ts';

export const BATCHES = 4;
const SAMPLES = BATCHES * BATCH_SIZE;
/** More than a deck holds. */
const MAX_CARDS = 56;

// The same numbers serve every turn, so that a view always gets the same opinion. Each card's are spread evenly over
// the samples, which makes a few samples go further.
const random = fastRandom(1);
const ROLLS = new Uint8Array(MAX_CARDS * SAMPLES).map((_, index) => index % SAMPLES);
for (let card = 0; card < MAX_CARDS; card++)
  shuffleInPlace(ROLLS.subarray(card * SAMPLES, (card + 1) * SAMPLES), random);

/** Deals hands of one size from the unseen cards, each hand as likely as the product of its cards' odds. */
export class HandSampler {
  private readonly cards = new Uint8Array(MAX_CARDS);
  private count = 0;
  /** By first card and size, the summed odds of all hands of that size from that card on. */
  private readonly totals = new Float64Array(MAX_CARDS * MAX_CARDS);
  /** By card and the number still to be dealt, the rolls below which the card is taken. */
  private readonly thresholds = new Int32Array(MAX_CARDS * MAX_CARDS);
  private readonly missing = new Int32Array(SAMPLES);

  /** `odds` is by class. */
  deal(batches: readonly HandBatch[], unseen: CardSet, odds: Float64Array, size: number): void {
    const { cards, thresholds, missing } = this;
    this.list(unseen);
    this.tabulate(odds, size);
    missing.fill(size);
    for (let batch = 0; batch < BATCHES; batch++) {
      const { holders } = batches[batch];
      holders.fill(0);
      for (let index = 0; index < this.count; index++) {
        let hands = 0;
        for (let hand = 0, sample = batch * BATCH_SIZE; hand < BATCH_SIZE; hand++, sample++) {
          const taken = (ROLLS[index * SAMPLES + sample] - thresholds[index * MAX_CARDS + missing[sample]]) >>> 31;
          missing[sample] -= taken;
          hands |= taken << hand;
        }
        holders[cards[index]] = hands;
      }
    }
  }

  /** Adds to each hand `draws` of the cards that `deal` left over. There must be that many. */
  draw(batches: readonly HandBatch[], draws: number): void {
    const { cards, count } = this;
    const pick = fastRandom(count);
    for (const { holders } of batches) {
      for (let hand = 1; hand !== 0; hand <<= 1) {
        for (let left = draws; left > 0; ) {
          const card = cards[pick(count)];
          if ((holders[card] & hand) === 0) left--;
          holders[card] |= hand;
        }
      }
    }
  }

  private list(unseen: CardSet): void {
    this.count = 0;
    for (let code = 0; code <= CARD; code++) if (unseen.has(code)) this.cards[this.count++] = code;
    for (let joker = 0; joker < unseen.jokers; joker++) this.cards[this.count++] = JOKER_CODE + joker * HIGH_HALF;
  }

  private tabulate(odds: Float64Array, size: number): void {
    const { cards, count, totals, thresholds } = this;
    totals.fill(0, count * MAX_CARDS, (count + 1) * MAX_CARDS);
    totals[count * MAX_CARDS] = 1;
    for (let index = count - 1; index >= 0; index--) {
      const row = index * MAX_CARDS;
      totals[row] = 1;
      for (let left = 1; left <= size; left++) {
        const withCard = odds[cards[index] & CLASS] * totals[row + MAX_CARDS + left - 1];
        totals[row + left] = withCard + totals[row + MAX_CARDS + left];
        thresholds[row + left] = withCard > 0 ? (SAMPLES * withCard) / totals[row + left] + 0.5 : 0;
      }
    }
  }
}
