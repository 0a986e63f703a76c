import {
  ACES,
  ALL_CLASSES,
  above,
  below,
  type CardSet,
  countBits,
  HIGH_HALF,
  KINGS,
  lowestBit,
} from '../compact/cards.ts';
import type { Tells } from '../compact/tells.ts';
import { HandBatch } from './hand-batch.ts';
import { BATCHES, HandSampler } from './hand-sampler.ts';
import type { Outlook } from './outlook.ts';

const CLUES = 18;
const TEMPERS = 4;
const HAND_SIZES = 4;
/** At a table of two, and at a larger one. */
const SEAT_KINDS = 2 * TEMPERS * HAND_SIZES;

/** Clues mean different things from a seat that plays all it can and from one that holds back. */
function kindOfSeat(players: number, caution: number, cards: number): number {
  const temper = caution > 0.8 ? 3 : caution > 0.45 ? 2 : caution > 0.15 ? 1 : 0;
  const size = cards > 10 ? 3 : cards > 6 ? 2 : cards > 3 ? 1 : 0;
  return ((players > 2 ? TEMPERS : 0) + temper) * HAND_SIZES + size;
}

/** Writes, for each clue, the classes that it points at. Training finds out which way each points, and how far. */
function readClues(tells: Tells, clues: Int32Array): void {
  const { declined, declinedEarlier, laid, laidEarlier, wanted, bottoms } = tells;
  const everLaid = laid | laidEarlier;
  const underOwnTops = wanted & below(everLaid);
  const overOwnBottoms = above(bottoms & everLaid);
  let clue = 0;
  // What it could have played.
  clues[clue++] = declined;
  clues[clue++] = declined & KINGS;
  clues[clue++] = declined & declinedEarlier;
  clues[clue++] = declinedEarlier & ~declined;
  clues[clue++] = declined & above(bottoms);
  clues[clue++] = below(declined);
  // What would follow the tops that it made.
  clues[clue++] = wanted & below(laid);
  clues[clue++] = underOwnTops;
  clues[clue++] = below(underOwnTops);
  // What would carry the sides, above all those that it started.
  clues[clue++] = above(bottoms);
  clues[clue++] = above(bottoms & laid);
  clues[clue++] = overOwnBottoms;
  clues[clue++] = above(overOwnBottoms);
  // The twins and carriers of the cards that it chose to play.
  clues[clue++] = laid;
  clues[clue++] = laidEarlier;
  clues[clue++] = above(laid);
  clues[clue++] = above(laidEarlier);
  clues[clue++] = tells.turns > 0 ? ACES : 0;
}

const CLASSES = 32;
/** Each clue has a weight for classes with one card unseen, and another for those with both. */
const EVIDENCE = 2 * CLUES;
export const BELIEF_WEIGHTS = SEAT_KINDS * EVIDENCE;
/** With fewer samples left than this, none is ruled out. */
const FEWEST_PLAUSIBLE = 12;
/** Odds that are all but zero, so that a full hand can still be dealt if the other cards are too few. */
const RULED_OUT = 1e-4;

/**
 * Hands that the next seat may hold on its turn. A card's log-odds of being among them are the sum of learned weights
 * for the clues that point at it, and hands with which the seat could already have gone out are ruled out.
 */
export class Beliefs {
  readonly batches = Array.from({ length: BATCHES }, () => new HandBatch());
  /** By batch, the hands that are not ruled out, and how many those are in all. */
  readonly plausible = new Int32Array(BATCHES);
  samples = 0;
  /** By class, how many of its cards the seat is expected to have kept, and the chance that a draw brings one. */
  private readonly kept = new Float64Array(CLASSES);
  readonly drawChances = new Float64Array(CLASSES);
  private readonly odds = new Float64Array(CLASSES);
  private readonly clues = new Int32Array(CLUES);
  private readonly evidence = new Int32Array(EVIDENCE);
  private readonly sampler = new HandSampler();
  private firstWeight = 0;

  constructor(private readonly weights: Float32Array) {}

  /** Reads only the size of the seat's hand and its tells. */
  update({ game, unseen, cautions }: Outlook): void {
    const seat = (game.turn + 1) % game.players;
    const tells = game.tells[seat];
    const cards = game.hands[seat].size;
    // A seat that draws only when it does not play has nothing new in the turns that matter.
    const drawsNothing = game.drawsUntilAble || (game.drawsOnlyOnPass && tells.quietTurns === 0);
    const fresh = drawsNothing ? 0 : Math.min(game.drawCount, game.stock.size);
    const kept = game.drawsFirst ? cards : Math.max(0, cards - fresh);
    this.firstWeight = kindOfSeat(game.players, cautions[seat], cards) * EVIDENCE;
    readClues(tells, this.clues);
    this.weighClues(unseen);
    if (game.board.noStalling && tells.quietTurns > 0) this.ruleOut(tells.declined);
    this.sampler.deal(this.batches, unseen, this.odds, kept);
    this.samples = 0;
    for (let index = 0; index < BATCHES && tells.turns > 0 && !game.board.suitCorners; index++) {
      this.batches[index].prepare();
      this.batches[index].measure(tells);
      this.plausible[index] = ~this.batches[index].out;
      this.samples += countBits(this.plausible[index]);
    }
    if (this.samples < FEWEST_PLAUSIBLE) {
      this.plausible.fill(-1);
      this.samples = BATCHES * countBits(-1);
    }
    this.countKept(unseen, Math.max(1, unseen.size - kept));
    this.sampler.draw(this.batches, game.drawsFirst ? fresh : cards - kept);
    for (const batch of this.batches) batch.prepare();
  }

  /** The chance that the next card from the stock is of these classes. */
  chanceToDraw(classes: number): number {
    let chance = 0;
    for (let left = classes; left !== 0; left &= left - 1) chance += this.drawChances[lowestBit(left)];
    return chance;
  }

  /** One step up the likelihood of the hand that the seat really held at the last `update`. */
  learn(hand: CardSet, rate: number): void {
    for (let index = 0; index < EVIDENCE; index++) {
      let surprise = hand.copiesOf(this.evidence[index]);
      for (let left = this.evidence[index]; left !== 0; left &= left - 1) surprise -= this.kept[lowestBit(left)];
      this.weights[this.firstWeight + index] += rate * surprise;
    }
  }

  private weighClues({ low, high }: CardSet): void {
    const { odds, evidence } = this;
    odds.fill(0);
    for (let index = 0; index < EVIDENCE; index++) {
      evidence[index] = this.clues[index >> 1] & (index & 1 ? low & high : low ^ high);
      const weight = this.weights[this.firstWeight + index];
      for (let left = evidence[index]; left !== 0; left &= left - 1) odds[lowestBit(left)] += weight;
    }
    for (let at = 0; at < CLASSES; at++) odds[at] = odds[at] === 0 ? 1 : Math.exp(odds[at]);
  }

  /** A seat that had to play a card if it could, and played none, kept none of these. */
  private ruleOut(classes: number): void {
    for (let left = classes; left !== 0; left &= left - 1) this.odds[lowestBit(left)] = RULED_OUT;
  }

  private countKept(unseen: CardSet, elsewhere: number): void {
    for (let left = ALL_CLASSES; left !== 0; left &= left - 1) {
      const at = lowestBit(left);
      const copies = unseen.copiesOf(1 << at);
      let held = 0;
      for (let index = 0; index < BATCHES && copies > 0; index++) {
        const { holders } = this.batches[index];
        held +=
          countBits(holders[at] & this.plausible[index]) + countBits(holders[at + HIGH_HALF] & this.plausible[index]);
      }
      this.kept[at] = held / this.samples;
      this.drawChances[at] = (copies - this.kept[at]) / elsewhere;
    }
  }
}
