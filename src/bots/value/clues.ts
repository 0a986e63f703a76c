import { ACES, above, below, KINGS } from '../compact/cards.ts';
import type { Tells } from '../compact/tells.ts';

export const CLUES = 18;
const TEMPERS = 4;
const HAND_SIZES = 4;
export const SEAT_KINDS = TEMPERS * HAND_SIZES;

/** Clues mean different things from a seat that plays all it can and from one that holds back. */
export function kindOfSeat({ heldBack, turns }: Tells, cards: number): number {
  const temper = heldBack > 0 ? 3 : turns > 4 ? 2 : turns > 1 ? 1 : 0;
  return temper * HAND_SIZES + (cards > 10 ? 3 : cards > 6 ? 2 : cards > 3 ? 1 : 0);
}

/** Writes, for each clue, the classes that it points at. Training finds out which way each points, and how far. */
export function readClues(tells: Tells, clues: Int32Array): void {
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
