import { cardMoves, END, type Move, type Position, pileMoves, positionAfter } from '../rules/moves.ts';
import type { Bot } from './bot.ts';

/** Picks uniformly among the legal moves other than `end` until none is left. It is the yardstick, so it never changes. */
export const casual: Bot = (view, { random }) => {
  const turn: Move[] = [];
  let position: Position = view;
  while (position.hand.length > 0) {
    const moves = [...cardMoves(position), ...pileMoves(position)];
    if (moves.length === 0) return [...turn, END];
    const move = moves[random(moves.length)];
    turn.push(move);
    position = positionAfter(position, move);
  }
  return turn;
};
