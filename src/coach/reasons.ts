import { asHeld, type Card, type HandCard, isNaturalKing, JOKER, type TableCard } from '../rules/cards.ts';
import {
  builds,
  type CardMove,
  cardMoves,
  type Move,
  type PileMove,
  pileMoves,
  positionAfter,
  rolesOf,
} from '../rules/moves.ts';
import { isCorner, type PileName, type Piles } from '../rules/piles.ts';
import { cardValue, playsForChips } from '../rules/scoring.ts';
import { previewMove, type SeatView, unseenCards } from '../rules/view.ts';

/** A fact about one move of a turn. Plain data, so that it can leave the worker and be translated. */
export type Reason =
  /** This and the moves after it empty the hand. */
  | { readonly code: 'go-out' }
  /** The pile leaves a side that `card` takes later in the turn. */
  | { readonly code: 'frees-side'; readonly card: TableCard }
  /** Later in the turn `card` goes straight on top of what this move lays. */
  | { readonly code: 'makes-place'; readonly card: TableCard }
  /** Later in the turn the pile `from` goes straight on top of what this move lays. */
  | { readonly code: 'bridges'; readonly from: PileName }
  /** Left in the hand, this King would add `points` to the total. */
  | { readonly code: 'costly-king'; readonly points: number }
  /** An unseen card fitted here, and none does afterwards. */
  | { readonly code: 'blocks' }
  /** No unseen card builds on the card laid. */
  | { readonly code: 'safe' }
  /** Left empty, the side would take any card of the next player's. */
  | { readonly code: 'fills-side' }
  /** An unseen card could take this place. */
  | { readonly code: 'takes-place' }
  | { readonly code: 'sheds'; readonly left: number }
  | { readonly code: 'moves-pile' }
  /** `card` could be played, but that would give `unseen` cards a place that they do not have now. */
  | { readonly code: 'keep-closed'; readonly card: Card; readonly unseen: number }
  /** `card` builds on a pile on which no unseen card does. */
  | { readonly code: 'keep-reserved'; readonly card: Card }
  | { readonly code: 'keep-joker' }
  /** Cards could be played, and no plainer fact speaks for keeping them. */
  | { readonly code: 'keep' }
  /** No card can be played, but the pile `from` could be moved. */
  | { readonly code: 'leave-pile'; readonly from: PileName }
  | { readonly code: 'nothing-to-play' };

export interface Step {
  readonly move: Move;
  readonly reason: Reason;
}

/** An unseen joker builds on nearly anything, so no claim that nothing fits may overlook it. */
function unseenFits(view: SeatView, pile: PileName, top: TableCard): boolean {
  return unseenCards(view).some((held) => rolesOf(held).some((card) => builds(view.rules, pile, card, top)));
}

function playableUnseen(view: SeatView, piles: Piles): Set<HandCard> {
  return new Set(cardMoves({ rules: view.rules, hand: unseenCards(view), piles }).map(({ card }) => asHeld(card)));
}

/** What the move does for a later one: the next move that touches the same pile, if it lands there. */
function followUp(move: CardMove | PileMove, later: readonly Move[]): Reason | null {
  const nextAt = (pile: PileName): CardMove | PileMove | undefined =>
    later
      .filter((next) => next.kind !== 'end')
      .find((next) => next.to === pile || (next.kind === 'pile' && next.from === pile));
  const filler = move.kind === 'pile' && !isCorner(move.from) ? nextAt(move.from) : undefined;
  if (filler?.kind === 'card') return { code: 'frees-side', card: filler.card };
  const next = nextAt(move.to);
  if (next?.to !== move.to) return null;
  return next.kind === 'card' ? { code: 'makes-place', card: next.card } : { code: 'bridges', from: next.from };
}

function cardReason(view: SeatView, { card, to }: CardMove): Reason {
  const { rules } = view;
  if (isNaturalKing(card) && rules.target > 0 && !playsForChips(rules)) {
    return { code: 'costly-king', points: cardValue(rules, asHeld(card)) };
  }
  const top = view.piles[to].at(-1);
  if (!top && !isCorner(to)) return { code: 'fills-side' };
  const contested = top !== undefined && unseenFits(view, to, top);
  if (!unseenFits(view, to, card)) return { code: contested ? 'blocks' : 'safe' };
  return contested ? { code: 'takes-place' } : { code: 'sheds', left: view.hand.length - 1 };
}

function keepReason(view: SeatView, card: Card, moves: readonly CardMove[]): Reason | null {
  const before = playableUnseen(view, view.piles);
  const opened = moves.map(
    (move) => [...playableUnseen(view, positionAfter(view, move).piles)].filter((each) => !before.has(each)).length,
  );
  // The count has to hold wherever the card is played.
  if (opened[0] > 0 && opened.every((count) => count === opened[0])) {
    return { code: 'keep-closed', card, unseen: opened[0] };
  }
  const reserved = moves.some(({ to }) => {
    const top = view.piles[to].at(-1);
    return top !== undefined && !unseenFits(view, to, top);
  });
  return reserved ? { code: 'keep-reserved', card } : null;
}

function endReason(view: SeatView): Reason {
  const moves = cardMoves(view);
  for (const card of view.hand.filter((held) => held !== JOKER)) {
    const own = moves.filter((move) => move.card === card);
    const reason = keepReason(view, card, own);
    if (reason) return reason;
  }
  if (moves.length > 0) return { code: moves.every(({ card }) => asHeld(card) === JOKER) ? 'keep-joker' : 'keep' };
  const movable = pileMoves(view).at(0);
  return movable ? { code: 'leave-pile', from: movable.from } : { code: 'nothing-to-play' };
}

function reasonFor(view: SeatView, move: Move, later: readonly Move[]): Reason {
  if (move.kind === 'end') return endReason(view);
  const goesOut = later.at(-1)?.kind !== 'end';
  const plain: Reason = move.kind === 'card' ? cardReason(view, move) : { code: 'moves-pile' };
  return followUp(move, later) ?? (goesOut ? { code: 'go-out' } : plain);
}

/** Gives each move of a legal rest of a turn a reason that is true of the position in which it is made. */
export function explainTurn(start: SeatView, moves: readonly Move[]): Step[] {
  let view = start;
  return moves.map((move, index) => {
    const reason = reasonFor(view, move, moves.slice(index + 1));
    if (move.kind !== 'end') view = previewMove(view, move);
    return { move, reason };
  });
}
