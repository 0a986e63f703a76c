import { FIRST_CORNER, TARGET, WHOLE_PILE } from '../src/bots/compact/board.ts';
import type { Game } from '../src/bots/compact/game.ts';
import { MoveList, mayEnd } from '../src/bots/compact/moves.ts';
import type { Random } from '../src/rules/deck.ts';

const list = new MoveList();

/** Plays at random, and now and then stops early. */
export function playCarelessTurn(game: Game, random: Random): void {
  while (!game.isOver && list.listAll(game.board) > 0 && !(random(5) === 0 && mayEnd(game.board))) {
    game.play(list.moves[random(list.count)]);
  }
  if (!game.isOver) game.endTurn();
}

/** Fills the empty sides, and otherwise plays only what it must. */
export function playHoardingTurn(game: Game, random: Random): void {
  const { board } = game;
  while (!game.isOver && list.listDistinct(board) > 0) {
    const move = list.moves[random(list.count)];
    const side = board.piles.indexOf(0);
    const hasFreeSide = side >= 0 && side < FIRST_CORNER && board.hand.kings < board.hand.size;
    if (!hasFreeSide && mayEnd(board)) break;
    if (!hasFreeSide || ((move & TARGET) === side && !(move & WHOLE_PILE))) game.play(move);
  }
  if (!game.isOver) game.endTurn();
}
