import type { Move, Position } from '../../rules/moves.ts';
import { BOARD_SIZE, Board } from '../compact/board.ts';
import { decodeMove, setBoard } from '../compact/convert.ts';
import { MoveList } from '../compact/moves.ts';
import { Shape } from '../compact/shape.ts';
import { SeenBoards } from './seen.ts';

/** No turn is longer: every card once, and a pile move for each pile that was there or was started. */
export const MAX_TURN_MOVES = 128;

/** Only suit corners together with jokers or `corners=any`, and a very large hand, come near this. */
const MAX_BOARDS = 100_000;

/** Searches depth first for a turn that plays the whole hand, leaving out boards with more gaps than places. */
export class WayOut {
  /** The moves of the turn found by `find`. */
  readonly moves = new Int16Array(MAX_TURN_MOVES);
  private readonly lists = Array.from({ length: MAX_TURN_MOVES }, () => new MoveList());
  private readonly saved = new Int32Array(MAX_TURN_MOVES * BOARD_SIZE);
  private readonly seen = new SeenBoards(1 << 17);
  private readonly shape = new Shape();
  private boardsLeft = 0;

  /** How many moves go out, or -1 if none do. The board is left as it was. */
  find(board: Board, maxBoards = MAX_BOARDS): number {
    this.seen.clear();
    this.boardsLeft = maxBoards;
    return this.search(board, 0);
  }

  private search(board: Board, depth: number): number {
    if (board.hand.isEmpty) return depth;
    this.shape.measure(board);
    if (this.shape.shortfall > 0 || this.boardsLeft === 0 || !this.seen.add(board)) return -1;
    this.boardsLeft--;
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

const board = new Board();
let wayOut: WayOut | undefined;

/** Moves that play the whole hand, or null if there are none. */
export function findWayOut(position: Position): Move[] | null {
  wayOut ??= new WayOut();
  setBoard(board, position);
  const length = wayOut.find(board);
  return length < 0 ? null : Array.from(wayOut.moves.subarray(0, length), decodeMove);
}
