import { isJoker, rankNumber } from '../rules/cards.ts';
import { type CardMove, cardMoves, END, type Move, type PileMove, pileMoves } from '../rules/moves.ts';
import { isCorner } from '../rules/piles.ts';
import { previewMove, type SeatView } from '../rules/view.ts';

export type Play = CardMove | PileMove;

export function playsOf(moves: readonly Move[]): Play[] {
  return moves.filter((move) => move.kind !== 'end');
}

/** The view after a turn's plays, just before it is ended. */
export function viewAfter(view: SeatView, moves: readonly Move[]): SeatView {
  return playsOf(moves).reduce(previewMove, view);
}

/** A turn closes with `end` unless it goes out. */
export function goesOut(moves: readonly Move[]): boolean {
  return moves.at(-1)?.kind !== 'end';
}

function obviousPlay(view: SeatView): Play | undefined {
  const moves = cardMoves(view).sort((one, other) => rankNumber(other.card) - rankNumber(one.card));
  const plain = moves.filter(({ card }) => !isJoker(card));
  const fits = ({ to }: CardMove): boolean => isCorner(to) || view.piles[to].length > 0;
  return pileMoves(view).at(0) ?? plain.find(fits) ?? plain.at(0) ?? moves.at(0);
}

/** What most people do: play whatever fits, fill a side with the highest card, and use a joker last. */
export function obviousTurn(view: SeatView): Move[] {
  if (view.hand.length === 0) return [];
  const play = obviousPlay(view);
  return play ? [play, ...obviousTurn(previewMove(view, play))] : [END];
}
