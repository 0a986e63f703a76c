import { BOARD_SIZE } from '../compact/board.ts';
import { CardSet } from '../compact/cards.ts';
import type { Game } from '../compact/game.ts';
import { MoveList, mayEnd } from '../compact/moves.ts';
import type { Stakes } from '../value/stakes.ts';
import { END_TURN, MoveOrder } from './move-order.ts';
import { OutSearch } from './out-search.ts';
import { SeenBoards } from './seen.ts';

const CAPACITY = 1 << 18;
/** Every move of a deal, and a turn's end after each. */
const MAX_DEPTH = 320;
const CLOCK_EVERY = 256;
const OUT_SEARCH_BOARDS = 200;
/** Below every payoff. */
const TOO_LATE = -100;

// Where a turn stands: nothing done yet, the same after the other player's pass, or no longer idle.
const FRESH = 0;
const AFTER_PASS = 1;
const ACTIVE = 2;

/** Whether the mover knows every card that the one opponent will hold for the rest of the deal. */
export function isOpenEnding({ players, stock, rules, placesKings, drawCount, mayRecycle }: Game): boolean {
  const joinsHandAtOnce = rules.draw === 'start' && !placesKings;
  return players === 2 && !mayRecycle && stock.size <= (joinsHandAtOnce ? drawCount : 0);
}

/** Solves open endings by alpha-beta, a move at a time. Payoffs are those of the seat that is to move in the game. */
export class Ending {
  /** Whether the search ran out of boards or time. Its results since then mean nothing. */
  gaveUp = false;
  private readonly seen = new SeenBoards(CAPACITY);
  private readonly lower = new Float64Array(CAPACITY);
  private readonly upper = new Float64Array(CAPACITY);
  private readonly saved = new Int32Array(MAX_DEPTH * BOARD_SIZE);
  private readonly lists = Array.from({ length: MAX_DEPTH }, () => new MoveList());
  private readonly outSearch = new OutSearch();
  private readonly order = new MoveOrder();
  private readonly waiting = new CardSet();
  private readonly spare = new CardSet();
  private readonly penalties = new Float64Array(2);
  private boardsLeft = 0;
  private deadline = 0;
  private turnsLeft = 0;

  constructor(
    private readonly game: Game,
    private readonly stakes: Stakes,
  ) {}

  /** Starts on a new position, with a budget for all that is asked about it. */
  begin(boards: number, deadline: number): void {
    const { game } = this;
    this.waiting.copy(game.hands[1 - game.turn]);
    this.waiting.addAll(game.stock.cards);
    this.order.begin(game, this.waiting);
    this.seen.clear();
    this.boardsLeft = Math.min(boards, CAPACITY / 2);
    this.deadline = deadline;
    this.gaveUp = false;
  }

  /**
   * The payoff of ending the turn on the game's board, with best play. Only values between the bounds are exact.
   * A deal that lasts more than `turns` further turns counts as worse than any loss.
   */
  afterTurn(moved: boolean, alpha: number, beta: number, turns = Number.POSITIVE_INFINITY): number {
    const { game } = this;
    this.turnsLeft = turns;
    const state = moved || game.moved || game.drew ? ACTIVE : game.idleTurns > 0 ? AFTER_PASS : FRESH;
    return this.endTurn(1, state, alpha, beta, 0);
  }

  /** `sign` is 1 while the first seat moves and -1 for its opponent; values are the mover's. */
  private endTurn(sign: number, state: number, alpha: number, beta: number, depth: number): number {
    const { board, stock } = this.game;
    if (state === AFTER_PASS) return this.payoff(sign, this.game.values.of(board.hand));
    if (this.turnsLeft === 0) return sign * TOO_LATE;
    const next = depth === 0 && stock.size > 0 ? ACTIVE : state === FRESH ? AFTER_PASS : FRESH;
    const { startSize } = board;
    this.turnsLeft--;
    this.swapHands();
    board.startSize = board.hand.size;
    const goesOut = this.outSearch.find(board, OUT_SEARCH_BOARDS) >= 0;
    const value = goesOut ? this.payoff(-sign, 0) : this.search(-sign, next, -beta, -alpha, depth + 1);
    this.swapHands();
    board.startSize = startSize;
    this.turnsLeft++;
    return -value;
  }

  private search(sign: number, state: number, alpha: number, beta: number, depth: number): number {
    const { board } = this.game;
    const { seen, waiting } = this;
    if (board.hand.isEmpty) return this.payoff(sign, 0);
    if (this.isSpent()) return 0;
    const others = Math.imul(waiting.low | waiting.high, 0x9e3779b1) ^ (waiting.low & waiting.high);
    const moment = Math.imul(this.turnsLeft, 0x85ebca6b) + state * 4 + (board.owesCard ? 2 : 0) + (sign > 0 ? 1 : 0);
    const isNew = seen.add(board, Math.imul(others, 12) + moment);
    const { slot } = seen;
    if (isNew) {
      this.lower[slot] = Number.NEGATIVE_INFINITY;
      this.upper[slot] = Number.POSITIVE_INFINITY;
    }
    if (this.lower[slot] >= beta || this.lower[slot] === this.upper[slot]) return this.lower[slot];
    if (this.upper[slot] <= alpha) return this.upper[slot];

    const best = this.tryMoves(sign, state, alpha, beta, depth);
    if (best > alpha) this.lower[slot] = best;
    if (best < beta) this.upper[slot] = best;
    return best;
  }

  private tryMoves(sign: number, state: number, alpha: number, beta: number, depth: number): number {
    const { board, values } = this.game;
    const list = this.lists[depth];
    let best = Number.NEGATIVE_INFINITY;
    list.listDistinct(board);
    if (mayEnd(board)) {
      const impasse = this.payoff(sign, values.of(board.hand));
      // If the opponent can hand the same board back, stopping is no better than an impasse now or going on.
      if (state === AFTER_PASS || (impasse <= alpha && this.passingIsFree)) best = impasse;
      else list.moves[list.count++] = END_TURN;
    }
    if (best >= beta) return best;
    this.order.sort(board, list);
    board.save(this.saved, depth * BOARD_SIZE);
    for (let index = 0; index < list.count && best < beta; index++) {
      const move = list.moves[index];
      if (move === END_TURN) {
        best = Math.max(best, this.endTurn(sign, state, Math.max(alpha, best), beta, depth));
      } else {
        board.play(move);
        best = Math.max(best, this.search(sign, ACTIVE, Math.max(alpha, best), beta, depth + 1));
        board.restore(this.saved, depth * BOARD_SIZE);
      }
    }
    return best;
  }

  private get passingIsFree(): boolean {
    const { mustPlayAll, mustPlayKings, noStalling } = this.game.board;
    return !mustPlayAll && !mustPlayKings && !noStalling && this.turnsLeft === Number.POSITIVE_INFINITY;
  }

  private isSpent(): boolean {
    this.boardsLeft--;
    this.gaveUp ||= this.boardsLeft < 0 || (this.boardsLeft % CLOCK_EVERY === 0 && performance.now() > this.deadline);
    return this.gaveUp;
  }

  private payoff(sign: number, moversPenalty: number): number {
    const { turn, values } = this.game;
    const mover = sign > 0 ? turn : 1 - turn;
    this.penalties[mover] = moversPenalty;
    this.penalties[1 - mover] = values.of(this.waiting);
    return sign * this.stakes.payoffOf(this.penalties);
  }

  private swapHands(): void {
    const { hand } = this.game.board;
    this.spare.copy(hand);
    hand.copy(this.waiting);
    this.waiting.copy(this.spare);
  }
}
