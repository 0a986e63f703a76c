import { BOARD_SIZE, type Board } from '../compact/board.ts';
import type { Game } from '../compact/game.ts';
import { MoveList } from '../compact/moves.ts';
import { Shape } from '../compact/shape.ts';
import { SeenBoards } from './seen.ts';

/** No turn is longer: every card once, and a pile move for each pile that was there or was started. */
export const MAX_TURN_MOVES = 128;

/** Searches depth first for a turn that plays the whole hand, leaving out boards with more gaps than places. */
export class OutSearch {
  /** The moves of the turn found by `find`. */
  readonly moves = new Int16Array(MAX_TURN_MOVES);
  private readonly lists = Array.from({ length: MAX_TURN_MOVES }, () => new MoveList());
  private readonly saved = new Int32Array(MAX_TURN_MOVES * BOARD_SIZE);
  private readonly seen = new SeenBoards(1 << 16);
  private readonly shape = new Shape();
  /** How many boards it has looked at, for a caller that keeps a budget. */
  work = 0;
  private boardsLeft = 0;

  /** `isHopeless` is a dearer test, for boards that the count of gaps lets through. */
  constructor(private readonly isHopeless?: (board: Board) => boolean) {}

  /** How many moves go out, or -1 if it finds none within `maxBoards`. The board is left as it was. */
  find(board: Board, maxBoards: number): number {
    this.seen.clear();
    this.boardsLeft = maxBoards;
    return this.search(board, 0);
  }

  /** Goes out in the game if it finds a way, and says whether it did. */
  goOut(game: Game, maxBoards: number): boolean {
    const length = this.find(game.board, maxBoards);
    for (let index = 0; index < length; index++) game.play(this.moves[index]);
    return length >= 0;
  }

  private search(board: Board, depth: number): number {
    if (board.hand.isEmpty) return depth;
    this.work++;
    this.shape.measure(board);
    if (this.shape.shortfall > 0 || this.boardsLeft === 0 || !this.seen.add(board)) return -1;
    this.boardsLeft--;
    if (this.isHopeless?.(board)) return -1;
    const list = this.lists[depth];
    board.save(this.saved, depth * BOARD_SIZE);
    for (let index = 0, count = list.listDistinct(board); index < count; index++) {
      this.moves[depth] = list.moves[index];
      board.play(list.moves[index]);
      const length = this.search(board, depth + 1);
      board.restore(this.saved, depth * BOARD_SIZE);
      if (length >= 0) return length;
    }
    return -1;
  }
}
