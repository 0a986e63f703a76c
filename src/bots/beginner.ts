import { isNaturalKing } from '../rules/cards.ts';
import type { Random } from '../rules/deck.ts';
import {
  type CardMove,
  cardMoves,
  checkMove,
  END,
  type Move,
  type PileMove,
  type Position,
  pileMoves,
  positionAfter,
} from '../rules/moves.ts';
import { isCorner } from '../rules/piles.ts';
import type { Bot } from './bot.ts';

// Out of a hundred, each time that it looks at the table.
const SEES_A_CARD = 75;
const SEES_A_PILE_MOVE = 40;

/** What a child notices: always a space to fill and the last card, often a card that fits, less often a pile. */
function noticedMoves(position: Position, random: Random): (CardMove | PileMove)[] {
  const cards = cardMoves(position);
  const starts = cards.filter(({ to }) => position.piles[to].length === 0);
  const kings = starts.filter(({ card, to }) => isNaturalKing(card) && isCorner(to));
  if (kings.length > 0) return kings;
  const builds = cards.filter((move) => !starts.includes(move));
  const isDue = position.hand.length === 1 || checkMove(position, END) !== null;
  const seen = isDue || starts.length > 0 ? builds : builds.filter(() => random(100) < SEES_A_CARD);
  const moves = [...seen, ...pileMoves(position).filter(() => random(100) < SEES_A_PILE_MOVE)];
  return moves.length > 0 ? moves : starts;
}

/** Plays what it sees, and does not see everything. */
export const beginner: Bot = (view, { random }) => {
  const turn: Move[] = [];
  let position: Position = view;
  while (position.hand.length > 0) {
    const moves = noticedMoves(position, random);
    if (moves.length === 0) return [...turn, END];
    const move = moves[random(moves.length)];
    turn.push(move);
    position = positionAfter(position, move);
  }
  return turn;
};
