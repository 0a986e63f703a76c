import { ALL_CLASSES, above, type CardSet, KINGS, lowestBit } from '../compact/cards.ts';
import type { Game } from '../compact/game.ts';
import type { Shape } from '../compact/shape.ts';
import { doubtOf, earlierDoubtOf } from './caution.ts';

const CLASSES = 32;
/** Bottoms of a class, less the tops that want it, run from -2 to 2. */
const BALANCES = 5;
const EVEN = 2;

/** What one opponent probably holds on its next turn, and so what it could do with a table. */
export class Threat {
  /** The results of `weigh`: its expected gaps beyond the places for them, */
  shortfall = 0;
  /** the cards that it could build at once, those that could follow them, */
  builds = 0;
  followUps = 0;
  /** and its chance to free a side. */
  freesSide = 0;
  /** Declined classes that it is believed not to hold. */
  lacks = 0;
  /** By class, the chances that it holds at least one card, and both. */
  private readonly holdsOne = new Float64Array(CLASSES);
  private readonly holdsTwo = new Float64Array(CLASSES);
  private readonly gapsByBalance = new Float64Array(CLASSES * BALANCES);
  private gapsAlone = 0;

  /** Reads only the size of the seat's hand and its tells. */
  guess(game: Game, seat: number, unseen: CardSet, caution: number): void {
    const tells = game.tells[seat];
    // A seat that draws only on a pass has nothing new after a turn in which it played a card.
    const drawsNothing = game.drawsOnlyOnPass && tells.quietTurns === 0;
    const fresh = drawsNothing ? 0 : Math.min(game.drawCount, game.stock.size);
    const size = game.hands[seat].size + (game.drawsFirst ? fresh : 0);
    const old = Math.max(0, size - fresh);
    const doubt = doubtOf(caution);
    const earlierDoubt = earlierDoubtOf(caution);
    const earlier = tells.declinedEarlier & ~tells.declined;
    const lately = unseen.copiesOf(tells.declined);
    const before = unseen.copiesOf(earlier);
    const never = unseen.size - lately - before;
    const plain = Math.min(1, old / Math.max(1e-9, never + before * earlierDoubt + lately * doubt));
    const rest = (old - plain * never) / Math.max(1e-9, before * earlierDoubt + lately * doubt);
    const drawn = (size - old) / Math.max(1, unseen.size - old);
    this.lacks = caution > 0.5 ? 0 : tells.declined;
    for (let left = ALL_CLASSES; left !== 0; left &= left - 1) {
      const bit = left & -left;
      const kept = tells.declined & bit ? rest * doubt : earlier & bit ? rest * earlierDoubt : plain;
      const chance = size >= unseen.size ? 1 : Math.min(1, kept + (1 - kept) * drawn);
      const copies = unseen.copiesOf(bit);
      this.holdsTwo[lowestBit(bit)] = copies === 2 ? chance * chance : 0;
      this.holdsOne[lowestBit(bit)] = chance * copies - this.holdsTwo[lowestBit(bit)];
    }
    this.tabulateGaps();
  }

  weigh(shape: Shape): void {
    const { holdsOne, gapsByBalance } = this;
    const { wanted, wantedTwice, bottoms, bottomsTwice } = shape;
    let gaps = this.gapsAlone;
    let builds = 0;
    let followUps = 0;
    for (let left = wanted | bottoms; left !== 0; left &= left - 1) {
      const at = lowestBit(left);
      const tops = ((wanted >> at) & 1) + ((wantedTwice >> at) & 1);
      const balance = ((bottoms >> at) & 1) + ((bottomsTwice >> at) & 1) - tops;
      gaps += gapsByBalance[at * BALANCES + EVEN + balance] - gapsByBalance[at * BALANCES + EVEN];
      if (tops === 0) continue;
      builds += holdsOne[at] + (tops - 1) * this.holdsTwo[at];
      followUps += holdsOne[at] * holdsOne[at - 1];
    }
    let staysLocked = 1;
    for (let left = bottoms; left !== 0; left &= left - 1) {
      let bridged = 1;
      for (let bit = left & -left; bridged > 0 && (bit & (wanted | KINGS)) === 0; bit = above(bit)) {
        bridged *= holdsOne[lowestBit(bit) + 1];
      }
      staysLocked *= 1 - bridged;
    }
    this.shortfall = gaps - shape.places;
    this.builds = builds;
    this.followUps = followUps;
    this.freesSide = 1 - staysLocked;
  }

  /** For each class and balance, the expected surplus of cards and bottoms over the cards and tops that carry them. */
  private tabulateGaps(): void {
    const { holdsOne, holdsTwo, gapsByBalance } = this;
    this.gapsAlone = 0;
    for (let left = ALL_CLASSES & ~KINGS; left !== 0; left &= left - 1) {
      const at = lowestBit(left);
      const none = 1 - holdsOne[at];
      const one = holdsOne[at] - holdsTwo[at];
      const noCarrier = 1 - holdsOne[at + 1];
      const oneCarrier = holdsOne[at + 1] - holdsTwo[at + 1];
      // The chances that the hand's own surplus is at least 2, 1, 0 and -1.
      const two = holdsTwo[at] * noCarrier;
      const atLeastOne = two + holdsTwo[at] * oneCarrier + one * noCarrier;
      const atLeastNone = 1 - none * holdsOne[at + 1] - one * holdsTwo[at + 1];
      const even = at * BALANCES + EVEN;
      gapsByBalance[even - 1] = two;
      gapsByBalance[even] = two + atLeastOne;
      gapsByBalance[even + 1] = gapsByBalance[even] + atLeastNone;
      gapsByBalance[even + 2] = gapsByBalance[even + 1] + 1 - none * holdsTwo[at + 1];
      this.gapsAlone += gapsByBalance[even];
    }
  }
}
