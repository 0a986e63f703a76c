import type { Random } from '../../rules/deck.ts';
import type { Game } from './game.ts';
import { MoveList } from './moves.ts';

const list = new MoveList();

/** Plays a turn as `casual` does: random legal moves until none is left. */
export function playGreedyTurn(game: Game, random: Random): void {
  while (!game.isOver) {
    const count = list.listAll(game.board);
    if (count === 0) {
      game.endTurn();
      return;
    }
    game.play(list.moves[count === 1 ? 0 : random(count)]);
  }
}
