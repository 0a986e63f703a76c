import { ACE, KING } from '../../rules/cards.ts';
import type { Move, Position } from '../../rules/moves.ts';
import { BOARD_SIZE, Board, FIRST_CORNER, TARGET, TOP } from '../compact/board.ts';
import { decodeMove, setBoard } from '../compact/convert.ts';
import { kingIsDue, MoveList } from '../compact/moves.ts';
import { Shape } from '../compact/shape.ts';
import { nearestSupported, supportsRules } from '../compact/support.ts';
import { confirmWayOut, searchWayOut } from '../fallback/way-out.ts';
import { MixedRuns } from './mixed-runs.ts';
import { MAX_TURN_MOVES, OutSearch } from './out-search.ts';
import { SeenBoards } from './seen.ts';

/** Guards against a hang. */
const MAX_BOARDS = 20_000;
/** Reached by large hands that fit into runs, but with no order of moves that frees the places for them. */
const MAX_FITTING_WORK = 500_000;
const CLOSED_PILE = KING | (ACE << TOP);

/**
 * With suit corners the count of gaps is a weak guide, since a card may go to a corner or a side. But no move to a
 * corner waits on a move among the sides, so those can all come first, and the count is exact for what is left.
 */
class CornersFirst {
  private readonly lists = Array.from({ length: MAX_TURN_MOVES }, () => new MoveList());
  private readonly saved = new Int32Array(MAX_TURN_MOVES * BOARD_SIZE);
  private readonly seen = new SeenBoards(1 << 16);
  private readonly shape = new Shape();
  private readonly sidesOnly = new Board();
  private boardsLeft = 0;

  constructor(private readonly outSearch: OutSearch) {
    // So that Kings count among the runs that need a side.
    this.sidesOnly.anyCorners = true;
  }

  find(board: Board): number[] | null {
    this.seen.clear();
    this.boardsLeft = 3 * MAX_BOARDS;
    return this.search(board, 0);
  }

  private search(board: Board, depth: number): number[] | null {
    if (board.hand.isEmpty) return [];
    this.shape.measure(board);
    if (this.shape.shortfall > 0 || this.boardsLeft === 0 || !this.seen.add(board)) return null;
    this.boardsLeft--;
    const list = this.lists[depth];
    board.save(this.saved, depth * BOARD_SIZE);
    for (let index = 0, count = list.listDistinct(board); index < count; index++) {
      const move = list.moves[index];
      if ((move & TARGET) < FIRST_CORNER) continue;
      board.play(move);
      const rest = this.search(board, depth + 1);
      if (rest) return [move, ...rest];
      board.restore(this.saved, depth * BOARD_SIZE);
    }
    if (kingIsDue(board)) return null;
    this.sidesOnly.restore(this.saved, depth * BOARD_SIZE);
    this.sidesOnly.piles.fill(CLOSED_PILE, FIRST_CORNER);
    return movesOut(this.outSearch, this.sidesOnly);
  }
}

function movesOut(search: OutSearch, board: Board): number[] | null {
  const length = search.find(board, MAX_BOARDS);
  return length < 0 ? null : [...search.moves.subarray(0, length)];
}

/** For corners that take any card and build by suit. */
class MixedSearch {
  private readonly runs = new MixedRuns();
  private readonly search = new OutSearch((board) => this.runs.work > MAX_FITTING_WORK || !this.runs.fit(board));

  find(board: Board): number[] | null {
    this.runs.work = 0;
    return movesOut(this.search, board);
  }
}

let outSearch: OutSearch | undefined;
let cornersFirst: CornersFirst | undefined;
let mixedSearch: MixedSearch | undefined;

function searchFor(board: Board): number[] | null {
  if (board.suitCorners && board.anyCorners) {
    mixedSearch ??= new MixedSearch();
    return mixedSearch.find(board);
  }
  outSearch ??= new OutSearch();
  if (!board.suitCorners) return movesOut(outSearch, board);
  cornersFirst ??= new CornersFirst(outSearch);
  return cornersFirst.find(board);
}

function findOnBoard(position: Position): Move[] | null {
  const board = new Board();
  setBoard(board, position);
  return searchFor(board)?.map(decodeMove) ?? null;
}

/** Moves that play the whole hand, or null if there are none. */
export function findWayOut(position: Position): Move[] | null {
  if (supportsRules(position.rules)) return findOnBoard(position);
  // Most ways out do not need the unknown rule, and the fast search finds those in hands too large for the engine's.
  const guess = findOnBoard({ ...position, rules: nearestSupported(position.rules) });
  return (guess && confirmWayOut(position, guess)) ?? searchWayOut(position);
}
