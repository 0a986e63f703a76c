import { asHeld, type HandCard, isJoker, JOKER, jokerAs } from '../../../rules/cards.ts';
import type { CardMove, Move, PileMove } from '../../../rules/moves.ts';
import { isCorner, type PileName } from '../../../rules/piles.ts';
import { legalMoves, previewMove, type SeatView } from '../../../rules/view.ts';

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

export function targetsOf(legal: readonly Move[], source: Source | null): PileName[] {
  return source ? [...new Set(movesFrom(legal, source).map((move) => move.to))] : [];
}

/** The move that a player meant, so that the engine can say what is wrong with it. */
export function intendedMove(source: Source, to: PileName): Move {
  if (source.kind === 'pile') return { kind: 'pile', from: source.from, to };
  return { kind: 'card', card: source.card === JOKER ? jokerAs('2S') : source.card, to };
}

/** The target, if there is no real choice. Empty corners are all alike, and so are empty sides. */
export function onlyTarget({ piles }: SeatView, targets: readonly PileName[]): PileName | null {
  const kinds = new Set(targets.map((to) => (piles[to].length > 0 ? to : isCorner(to))));
  return kinds.size === 1 ? targets[0] : null;
}

/** Where a double tap sends a card or pile: onto a pile before a corner, and to a corner before an empty side. */
export function obviousTarget({ piles }: SeatView, source: Source, targets: readonly PileName[]): PileName | null {
  if (source.kind === 'card' && source.card === JOKER) return null;
  return targets.find((to) => piles[to].length > 0) ?? targets.find(isCorner) ?? targets[0] ?? null;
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
