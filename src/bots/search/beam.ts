import { BOARD_SIZE, type Board } from '../compact/board.ts';
import { MAX_MOVES, MoveList, mayEnd } from '../compact/moves.ts';
import { SeenBoards } from './seen.ts';

/** Values a board as the end of the turn. `moved` says whether the search has made a move to reach it. */
export interface BoardRater {
  rate(board: Board, moved: boolean): number;
}

const MAX_NODES = 60_000;
/** Once this many nodes are used, the beam narrows so that the longest turn still fits. */
const NARROW_AT = 30_000;
const MAX_WIDTH = 256;

/** The best nodes offered to it, best first. */
class Shortlist {
  readonly nodes = new Int32Array(MAX_WIDTH + 1);
  size = 0;

  offer(node: number, values: Float64Array, width: number): void {
    let at = this.size;
    for (; at > 0 && values[this.nodes[at - 1]] < values[node]; at--) this.nodes[at] = this.nodes[at - 1];
    this.nodes[at] = node;
    if (this.size < width) this.size++;
  }
}

/**
 * Finds the distinct boards on which a turn can end, a move at a time, following the best few at each length.
 * With a hand of ordinary size that is all of them. Node 0 is the board that it started from.
 */
export class Beam {
  readonly values = new Float64Array(MAX_NODES);
  /** 1 for the nodes at which the turn may end. */
  readonly endings = new Uint8Array(MAX_NODES);
  count = 0;
  private readonly boards = new Int32Array(MAX_NODES * BOARD_SIZE);
  private readonly parents = new Int32Array(MAX_NODES);
  private readonly lastMoves = new Int16Array(MAX_NODES);
  private readonly hasFreeSide = new Uint8Array(MAX_NODES);
  private readonly seen = new SeenBoards(1 << 17);
  private readonly list = new MoveList();
  // A free side looks bad until it is filled, so such boards compete only with each other.
  private readonly shortlists = [new Shortlist(), new Shortlist()];
  private best = -1;

  /** Returns the best node at which the turn may end. Past `deadline` it finishes at width 1. The board is kept. */
  search(board: Board, rater: BoardRater, width: number, deadline = Number.POSITIVE_INFINITY): number {
    this.count = 0;
    this.best = -1;
    this.seen.clear();
    this.addNode(board, rater, -1, 0);
    for (let from = 0; from < this.count; ) {
      const isLate = this.count > NARROW_AT || (Number.isFinite(deadline) && performance.now() > deadline);
      this.shortlist(from, isLate ? 1 : Math.min(width, MAX_WIDTH));
      from = this.count;
      for (const { nodes, size } of this.shortlists) {
        for (let index = 0; index < size && (index === 0 || this.count <= NARROW_AT); index++) {
          this.expand(board, rater, nodes[index]);
        }
      }
    }
    this.visit(0, board);
    return this.best;
  }

  /** The nodes at which the turn may end, best first. */
  ranked(): number[] {
    const { values, endings } = this;
    const nodes = Array.from({ length: this.count }, (_, node) => node).filter((node) => endings[node]);
    return nodes.sort((left, right) => values[right] - values[left]);
  }

  /** Sets the board as it is at a node. */
  visit(node: number, board: Board): void {
    board.restore(this.boards, node * BOARD_SIZE);
  }

  /** Writes the moves that lead to a node, and returns how many they are. */
  movesTo(node: number, moves: Int16Array): number {
    let length = 0;
    for (let at = node; at > 0; at = this.parents[at]) length++;
    for (let at = node, index = length; at > 0; at = this.parents[at]) moves[--index] = this.lastMoves[at];
    return length;
  }

  private shortlist(from: number, width: number): void {
    for (const shortlist of this.shortlists) shortlist.size = 0;
    for (let node = from; node < this.count; node++) {
      this.shortlists[this.hasFreeSide[node]].offer(node, this.values, width);
    }
  }

  private expand(board: Board, rater: BoardRater, node: number): void {
    if (this.count + MAX_MOVES > MAX_NODES) return;
    this.visit(node, board);
    for (let index = 0, count = this.list.listDistinct(board); index < count; index++) {
      board.play(this.list.moves[index]);
      if (this.seen.add(board)) this.addNode(board, rater, node, this.list.moves[index]);
      this.visit(node, board);
    }
  }

  private addNode(board: Board, rater: BoardRater, parent: number, move: number): void {
    const node = this.count++;
    board.save(this.boards, node * BOARD_SIZE);
    this.parents[node] = parent;
    this.lastMoves[node] = move;
    this.hasFreeSide[node] = board.hasFreeSide ? 1 : 0;
    this.values[node] = rater.rate(board, node > 0);
    this.endings[node] = mayEnd(board) ? 1 : 0;
    if (this.endings[node] && (this.best < 0 || this.values[node] > this.values[this.best])) this.best = node;
  }
}
