import type { Bot } from '../src/bots/bot.ts';
import { findWayOut } from '../src/bots/search/way-out.ts';
import { asHeld, CARDS, isNaturalKing, rankNumber, type TableCard } from '../src/rules/cards.ts';
import { builds, type CardMove, cardMoves, END, type Move, type PileMove, pileMoves } from '../src/rules/moves.ts';
import { isCorner, PILE_NAMES } from '../src/rules/piles.ts';
import { previewMove, type SeatView } from '../src/rules/view.ts';

/** A way of playing that a person could follow. Each tip is tested by changing one of these. */
export interface Habits {
  readonly first: 'piles' | 'spaces';
  readonly kings: 'play' | 'keep';
  /** `counted`: the card on which the fewest unseen cards build, and of those the highest. */
  readonly fill: 'high' | 'low' | 'counted';
  /** Which cards that build it keeps. `reserved`: those whose place no unseen card can take. */
  readonly keep: 'none' | 'reserved' | 'all';
  /** Whether it stops keeping cards while an opponent is nearly out. */
  readonly hurry: boolean;
}

export const PLAIN: Habits = { first: 'piles', kings: 'play', fill: 'high', keep: 'none', hurry: false };
const NEARLY_OUT = 2;

function unseenBuildingOn(view: SeatView, { to }: CardMove, top: TableCard): number {
  const isSeen = (card: TableCard): boolean =>
    view.hand.includes(asHeld(card)) || PILE_NAMES.some((name) => view.piles[name].includes(card));
  return CARDS.filter((card) => builds(view.rules, to, card, top) && !isSeen(card)).length;
}

function bestFill(habits: Habits, view: SeatView, fills: readonly CardMove[]): CardMove | undefined {
  const rank = ({ card }: CardMove): number => (habits.fill === 'low' ? -rankNumber(card) : rankNumber(card));
  const risk = (move: CardMove): number => (habits.fill === 'counted' ? unseenBuildingOn(view, move, move.card) : 0);
  return fills.toSorted((one, other) => risk(one) - risk(other) || rank(other) - rank(one)).at(0);
}

function nextMove(habits: Habits, view: SeatView): CardMove | PileMove | undefined {
  const threatened = view.handSizes.some((size, seat) => seat !== view.seat && size <= NEARLY_OUT);
  // With the stock gone there is nothing to wait for, and players who all waited would never finish.
  const keeps = view.stock > 0 && !(habits.hurry && threatened);
  const isKept = (move: CardMove): boolean => {
    if (isNaturalKing(move.card)) return habits.kings === 'keep';
    const top = view.piles[move.to].at(-1);
    if (!top || habits.keep === 'none') return false;
    return habits.keep === 'all' || unseenBuildingOn(view, move, top) === 0;
  };
  const moves = cardMoves(view).filter((move) => !(keeps && isKept(move)));
  const isFill = ({ to }: CardMove): boolean => !isCorner(to) && view.piles[to].length === 0;
  const build = moves.find((move) => !isFill(move));
  const fill = bestFill(habits, view, moves.filter(isFill));
  const pile = pileMoves(view).at(0);
  const pileWaits = habits.first === 'spaces' && fill !== undefined;
  return (pileWaits ? undefined : pile) ?? build ?? fill;
}

/** Goes out whenever it can, and otherwise follows its habits. */
export function playerWith(habits: Habits): Bot {
  return (start) => {
    const wayOut = findWayOut(start);
    if (wayOut) return wayOut;
    const turn: Move[] = [];
    let view = start;
    for (let move = nextMove(habits, view); move; move = nextMove(habits, view)) {
      turn.push(move);
      view = previewMove(view, move);
    }
    return [...turn, END];
  };
}
