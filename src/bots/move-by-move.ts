import { type CardMove, END, type Move, type PileMove, type Position, positionAfter } from '../rules/moves.ts';

/** A turn without a plan: `choose` gives one move at a time, and nothing to end the turn. */
export function playMoveByMove(
  start: Position,
  choose: (position: Position) => CardMove | PileMove | undefined,
): Move[] {
  const turn: Move[] = [];
  let position = start;
  while (position.hand.length > 0) {
    const move = choose(position);
    if (!move) return [...turn, END];
    turn.push(move);
    position = positionAfter(position, move);
  }
  return turn;
}
