import {
  asHeld,
  colorOf,
  faceOf,
  type HandCard,
  isJoker,
  JOKER,
  jokerAs,
  rankOf,
  type TableCard,
} from '../../../rules/cards.ts';
import { buildsBySuit, type CardMove, type Move, type PileMove } from '../../../rules/moves.ts';
import { CORNERS, isCorner, type PileName } from '../../../rules/piles.ts';
import { legalMoves, previewMove, type SeatView, unseenCards } from '../../../rules/view.ts';

/** What a player has picked up. */
export type Source =
  | { readonly kind: 'card'; readonly card: HandCard; readonly key: string }
  | { readonly kind: 'pile'; readonly from: PileName };

export function isSameSource(one: Source | null, other: Source): boolean {
  if (one?.kind === 'card') return other.kind === 'card' && one.key === other.key;
  return one !== null && other.kind === 'pile' && one.from === other.from;
}

export function movesFrom(moves: readonly Move[], source: Source): (CardMove | PileMove)[] {
  return moves.filter((move): move is CardMove | PileMove =>
    source.kind === 'card'
      ? move.kind === 'card' && asHeld(move.card) === source.card
      : move.kind === 'pile' && move.from === source.from,
  );
}

/** The move that a player meant, so that the engine can say what is wrong with it. */
export function intendedMove(source: Source, to: PileName): Move {
  if (source.kind === 'pile') return { kind: 'pile', from: source.from, to };
  return { kind: 'card', card: source.card === JOKER ? jokerAs('2S') : source.card, to };
}

/** Whether the suit of a joker played here can matter later, beyond its color. */
function jokerSuitMatters(view: SeatView, to: PileName): boolean {
  return view.piles[to].length === 0 && buildsBySuit(view.rules, CORNERS[0]);
}

/** Of a joker's moves to one pile, one for each choice that makes a difference. */
export function distinctJokerMoves(view: SeatView, moves: readonly CardMove[]): CardMove[] {
  const unseen = new Set(unseenCards(view));
  const kindOf = ({ card, to }: CardMove): string => (jokerSuitMatters(view, to) ? card : rankOf(card) + colorOf(card));
  const chosen = new Map<string, CardMove>();
  for (const move of moves) {
    // A card that is not in sight is less confusing as a joker's role.
    if (!chosen.has(kindOf(move)) || unseen.has(faceOf(move.card))) chosen.set(kindOf(move), move);
  }
  return [...chosen.values()];
}

/** Where a double tap sends a card or pile: onto a pile before a corner, and to a corner before an empty side. */
export function obviousTarget(view: SeatView, source: Source): PileName | null {
  if (source.kind === 'card' && source.card === JOKER) return null;
  const targets = movesFrom(legalMoves(view), source).map((move) => move.to);
  return targets.find((to) => view.piles[to].length > 0) ?? targets.find(isCorner) ?? targets[0] ?? null;
}

/** The cards in the hand that can follow, one after another, on the pile that was just played to. */
export function runToPlay(view: SeatView): CardMove[] {
  const last = view.moves.at(-1);
  if (!last || last.kind === 'end') return [];
  const next = legalMoves(view).find(
    (move): move is CardMove => move.kind === 'card' && move.to === last.to && !isJoker(move.card),
  );
  return next ? [next, ...runToPlay(previewMove(view, next))] : [];
}

export function cardsOf(moves: readonly CardMove[]): TableCard[] {
  return moves.map((move) => move.card);
}
