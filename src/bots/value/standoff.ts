import { ACE, KING } from '../../rules/cards.ts';
import { ALL_CLASSES, CardSet, KINGS, LADDER, lowestBit } from '../compact/cards.ts';
import type { Game } from '../compact/game.ts';
import type { Openings } from '../compact/tells.ts';
import { STANDOFF } from './blocks.ts';
import type { Inputs } from './inputs.ts';

const CLASSES = 32;
const PLAIN_CLASSES = 24;

/**
 * Two careful players mostly lock the sides, draw the whole stock and end in an impasse, which the lower hand wins.
 * This estimates that ending. Each ladder is a small game of its own, in which a card is played only if that gains
 * more than the cards that it lets follow, and it is solved from the Aces up.
 */
export class Standoff {
  /** By class: a card's value in ordinary cards, and the chance that an unseen one ends up the mover's. */
  private readonly values = new Float64Array(CLASSES);
  private readonly comesToMe = new Float64Array(CLASSES);
  private unseen = new CardSet();
  /** The lead from the unseen cards alone, if none were played. */
  private unseenLead = 0;
  /** The chance that the opponent gets to a place that is open now before the mover does, once the turn ends. */
  private opponentFirst = 0;

  /** `drawChances` is by class, for the next card of the stock. It goes on reading `unseen`, which may change. */
  update(game: Game, unseen: CardSet, drawChances: Float64Array): void {
    const { stock, drawCount, drawsFirst, values } = game;
    const rounds = Math.floor(stock.size / (2 * drawCount));
    const leftOver = stock.size - 2 * rounds * drawCount;
    const myDraws =
      rounds * drawCount + (drawsFirst ? Math.max(0, leftOver - drawCount) : Math.min(leftOver, drawCount));
    const ordinary = values.ofClasses(ALL_CLASSES & ~KINGS) / PLAIN_CLASSES;
    this.unseen = unseen;
    this.unseenLead = 0;
    for (let left = ALL_CLASSES; left !== 0; left &= left - 1) {
      const at = lowestBit(left);
      const copies = unseen.copiesOf(1 << at);
      this.values[at] = values.ofClasses(1 << at) / ordinary;
      this.comesToMe[at] = copies > 0 ? Math.min(1, (myDraws * drawChances[at]) / copies) : 0;
      this.unseenLead += this.values[at] * copies * (1 - 2 * this.comesToMe[at]);
    }
    const soon = game.hands[1 - game.turn].size + (drawsFirst ? Math.min(drawCount, stock.size) : 0);
    this.opponentFirst = soon / (unseen.size - myDraws);
  }

  /** By how many ordinary cards the mover's hand ends lower, if freeing a side is worth `sideValue` of them. */
  lead(hand: CardSet, table: Openings, sideValue: number, opponentFirst = this.opponentFirst): number {
    const onLadders =
      this.solve(0, hand, table, sideValue, opponentFirst) + this.solve(LADDER, hand, table, sideValue, opponentFirst);
    return this.unseenLead + onLadders - sideValue * table.freeSides;
  }

  /** The mover's gain from the cards played on a ladder, less the value of its hand there. */
  private solve(ladder: number, hand: CardSet, table: Openings, sideValue: number, opponentFirst: number): number {
    const { unseen } = this;
    // The gain on the lower ranks if no card of this rank is played, or if either player opens one place or two.
    let none = 0;
    let myOne = 0;
    let myTwo = 0;
    let theirOne = 0;
    let theirTwo = 0;
    let held = 0;
    for (let at = ladder + ACE; at <= ladder + KING; at++) {
      const value = this.values[at];
      const mine = ((hand.low >> at) & 1) + ((hand.high >> at) & 1);
      const cards = mine + ((unseen.low >> at) & 1) + ((unseen.high >> at) & 1);
      held += mine * value;

      // The gain with one place or two for this rank, by who can take a place first.
      const iPlay = value + myOne;
      const theyPlay = theirOne - value;
      const onlyMine = Math.max(iPlay, none);
      const onlyTheirs = Math.min(theyPlay, none);
      const first = mine > 0 ? 1 : this.comesToMe[at];
      const second = mine > 1 ? 1 : this.comesToMe[at];
      if (cards === 2) {
        const bothMine = first * second;
        const bothTheirs = (1 - first) * (1 - second);
        const split = 1 - bothMine - bothTheirs;
        const iBegin = Math.min(iPlay, myTwo);
        const theyBegin = Math.max(theyPlay, theirTwo);
        const one = bothMine * onlyMine + bothTheirs * onlyTheirs;
        const two =
          bothMine * Math.max(onlyMine, 2 * value + myTwo) + bothTheirs * Math.min(onlyTheirs, theirTwo - 2 * value);
        myOne = one + split * Math.max(iPlay, onlyTheirs);
        theirOne = one + split * Math.min(theyPlay, onlyMine);
        myTwo = two + split * Math.max(iBegin, Math.min(none, theyBegin));
        theirTwo = two + split * Math.min(theyBegin, Math.max(none, iBegin));
      } else {
        myOne = myTwo = theirOne = theirTwo = cards === 1 ? first * onlyMine + (1 - first) * onlyTheirs : none;
      }

      // Whoever opens a place may instead move a side there.
      if (sideValue > 0 && (table.bottoms >> at) & 1) {
        myTwo = Math.max(myTwo, myOne + sideValue);
        theirTwo = Math.min(theirTwo, theirOne - sideValue);
        myOne = Math.max(myOne, none + sideValue);
        theirOne = Math.min(theirOne, none - sideValue);
      }

      // Places that are open already. A King always has one.
      if (at === ladder + KING || (table.wantedTwice >> at) & 1) {
        none = myOne = myTwo = theirOne = theirTwo = myTwo + opponentFirst * (theirTwo - myTwo);
      } else if ((table.wanted >> at) & 1) {
        none = myOne + opponentFirst * (theirOne - myOne);
        myOne = myTwo;
        theirOne = theirTwo;
      }
    }
    return none - held;
  }
}

/** About how many cards a player sheds by freeing a side. */
export const SIDE_VALUE = 3;

/** How an impasse between two players would end, and how sure that is with this much stock left. */
export function describeStandoff(
  inputs: Inputs,
  standoff: Standoff,
  hand: CardSet,
  table: Openings,
  stock: number,
): void {
  const lockedLead = standoff.lead(hand, table, 0);
  const lead = standoff.lead(hand, table, SIDE_VALUE);
  const spread = Math.sqrt(1 + stock);
  inputs.signed(STANDOFF.lockedLead, lockedLead / 2);
  inputs.signed(STANDOFF.sureLockedLead, (1.5 * lockedLead) / spread);
  inputs.signed(STANDOFF.sureLead, (1.5 * lead) / spread);
  inputs.signed(STANDOFF.sideControl, (lead - lockedLead) / 1.5);
  inputs.amount(STANDOFF.lockedTrend, Math.max(-3, Math.min(3, lockedLead / spread)));
  inputs.amount(STANDOFF.trend, Math.max(-3, Math.min(3, lead / spread)));
}
