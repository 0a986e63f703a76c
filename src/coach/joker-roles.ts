import { colorOf, faceOf, isJoker, rankOf } from '../rules/cards.ts';
import { buildsBySuit, type CardMove, cardMoves, type Move } from '../rules/moves.ts';
import { CORNERS } from '../rules/piles.ts';
import { previewMove, type SeatView, unseenCards } from '../rules/view.ts';

/** The same for two roles that play alike. A suit matters only to a pile's first card, and only with suit corners. */
function kindOfRole(view: SeatView, { card, to }: CardMove): string {
  const suitMatters = view.piles[to].length === 0 && buildsBySuit(view.rules, CORNERS[0]);
  return suitMatters ? card : rankOf(card) + colorOf(card);
}

/** Of a joker's moves to one pile, one for each choice that makes a difference. The table offers just these. */
export function distinctJokerMoves(view: SeatView, moves: readonly CardMove[]): CardMove[] {
  const unseen = new Set(unseenCards(view));
  const chosen = new Map<string, CardMove>();
  for (const move of moves) {
    const kind = kindOfRole(view, move);
    // A card that is not in sight is less confusing as a joker's role.
    if (!chosen.has(kind) || unseen.has(faceOf(move.card))) chosen.set(kind, move);
  }
  return [...chosen.values()];
}

function offeredMove(view: SeatView, move: CardMove): CardMove {
  const roles = cardMoves(view).filter(({ card, to }) => isJoker(card) && to === move.to);
  return distinctJokerMoves(view, roles).find((role) => kindOfRole(view, role) === kindOfRole(view, move)) ?? move;
}

/** The same turn, with each joker in a role that the table offers. */
export function withOfferedRoles(start: SeatView, moves: readonly Move[]): Move[] {
  let view = start;
  return moves.map((move) => {
    if (move.kind === 'end') return move;
    const offered = move.kind === 'card' && isJoker(move.card) ? offeredMove(view, move) : move;
    view = previewMove(view, offered);
    return offered;
  });
}
