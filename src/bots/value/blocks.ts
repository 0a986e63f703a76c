import { RANKS } from '../../rules/cards.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../rules/setup.ts';
import { Layout } from './layout.ts';

// Every input of the network, by name and number of rows. Stored weights carry the hash of this layout: a group added
// at the end starts from zero and can be trained on, and any other change is refused when they load.

export const LAYOUT = new Layout();

const FLAG = 1;
const AMOUNT = 1;
const BY_RANK = RANKS.length;
/** Of a rank and color, a set of cards holds none, one or both. */
export const COPIES = 3;
const YES_OR_NO = 2;
/** A single deal, a match for chips, or a match for points. */
const GOALS = 3;
export const TABLE_SIZES = MAX_PLAYERS - MIN_PLAYERS + 1;
/** How a seat has played so far; see `styleOf`. */
export const STYLES = 9;
/** How far a deal has come, and within each stage how many cards a seat has played, and how many of them late. */
export const STAGES = 6;
export const PACES = 10;
export const DELAYS = 3;
/** In the hand, unseen, or on the table. */
export const WHEREABOUTS = 3;
export const DISTANCES = 8;
export const SIDE_COUNTS = 3;
export const RIVAL_SIZES = 5;

// What is the same however the turn is played: table-features.ts.

// biome-ignore format: a table
export const RULES = LAYOUT.add('rules', {
  goalAndPlayers: GOALS * TABLE_SIZES, goal: GOALS,
  drawsLast: FLAG, drawsTwo: FLAG, mayRecycle: FLAG, suitCorners: FLAG, anyCorners: FLAG, kingPilesStay: FLAG,
  mustPlayKings: FLAG, mustPlayAll: FLAG, pips: FLAG, chips: FLAG,
});
/** By the number of turns until the seat's own. */
export const SEATS = Array.from({ length: MAX_PLAYERS - 1 }, (_, index) =>
  LAYOUT.add(`seat${index + 1}`, { cards: 16, style: STYLES, quietTurns: 4, payoffIfOut: AMOUNT }),
);
// biome-ignore format: a table
export const OPPONENTS = LAYOUT.add('opponents', {
  holdingBack: 4, fewestCards: 12, laterCards: 12, laterStyle: STYLES + 1,
  paces: STAGES * PACES, delays: STAGES * DELAYS,
});
/** In the order of `LOSS_SIZES`. */
export const STAKES = ['light', 'usual', 'heavy'].map((size) => LAYOUT.add(size, { win: AMOUNT, loss: AMOUNT }));
// biome-ignore format: a table
export const DEAL = LAYOUT.add('deal', {
  payoffIfOut: AMOUNT, stock: 20, roundsOfStock: 12,
  unseen: 12, unseenOnce: BY_RANK, unseenTwice: BY_RANK, unseenKings: 5, unseenJokers: 3,
});

// The board on which the turn ends: board-features.ts.

export const HAND = LAYOUT.add('hand', { once: BY_RANK, twice: BY_RANK, cards: 18, kings: 4, jokers: 3 });
export const PILES = LAYOUT.add('piles', {
  /** The next card unseen, held and at a side's bottom; the one after it unseen and held; whether it is a corner. */
  tops: COPIES * COPIES * YES_OR_NO * COPIES * YES_OR_NO * YES_OR_NO,
  suitTops: WHEREABOUTS * WHEREABOUTS,
  aceTops: YES_OR_NO,
  /** The card that carries it unseen, held and wanted; the one above that unseen and held. */
  bottoms: COPIES * COPIES * YES_OR_NO * YES_OR_NO * YES_OR_NO,
});
// biome-ignore format: a table
export const OPENINGS = LAYOUT.add('openings', {
  wantedUnseen: BY_RANK, wantedDeclined: BY_RANK, wantedHeld: BY_RANK, looseBottoms: BY_RANK, safeBottoms: BY_RANK,
  unseenFits: 12, freeSides: 5, freeCorners: 5, sideKings: 3, pileMoves: 3,
});
const THREAT = { shortfallIfOpen: 12, shortfallIfLocked: 12, builds: 9, followUps: 6, freesSide: 7 };
export const NEXT_THREAT = LAYOUT.add('next', THREAT);
export const LATER_THREAT = LAYOUT.add('later', THREAT);
// biome-ignore format: a table
export const PROSPECTS = LAYOUT.add('prospects', {
  closableGaps: BY_RANK, lastingGaps: BY_RANK, closers: BY_RANK, stuck: BY_RANK,
  shortfall: 12, distanceAndSides: DISTANCES * SIDE_COUNTS, distanceAndRival: DISTANCES * RIVAL_SIZES,
  stuckCards: 12, heldGaps: 6, lastingGapCount: 5, doubleGaps: 3, cornerBound: 5,
  helpfulDraws: 8, harmlessDraws: 8, unlockingDraws: 7, winningDraws: 9,
});
// biome-ignore format: a table
export const PENALTY = LAYOUT.add('penalty', {
  loss: AMOUNT, stuckLoss: AMOUNT, lossSize: 9, impasseLead: 13, passesLeft: 5, impassePayoff: 5,
});

/** Chances counted on sampled hands of the next seat: evaluator.ts. */
// biome-ignore format: a table
export const SAMPLED = LAYOUT.add('sampled', {
  goesOut: 12, fitsButLocked: 6, opensSide: 7, oneGapShort: 6, oneGapShortAndOpen: 6, hasRoomToSpare: 6, takesMyPlace: 5,
  myWinningDraws: 10, myFittingDraws: 7, myHelpfulDraws: 7, raceLead: 11,
});

// biome-ignore format: a table
export const FAMILY_RULES = LAYOUT.add('familyRules', {
  drawsOnPass: FLAG, drawsUntilAble: FLAG, passDrawsNow: FLAG, drawnKingsToCorner: FLAG, mustFillSides: FLAG, ownValues: FLAG,
});

/** With two players, how an impasse would end: standoff.ts. */
// biome-ignore format: a table
export const STANDOFF = LAYOUT.add('standoff', {
  lockedLead: 11, sureLockedLead: 11, sureLead: 11, sideControl: 9, lockedTrend: AMOUNT, trend: AMOUNT,
});

/** Under `stalling=no`: how many cards in the hand fit now, and so may have to be played next turn. */
export const NO_STALLING = LAYOUT.add('noStalling', { isOn: FLAG, fittingCards: 5, fittingWithoutRival: 4 });

/** The next seat's chance to be one that holds cards back, and that of each other opponent: caution.ts. */
export const CAUTION = LAYOUT.add('caution', { next: 6, others: 6 });

/** By how many cards the hand is the smallest: as it is, and if it played all that it can build. */
export const LEAD = LAYOUT.add('lead', { now: 11, inReserve: 11 });
