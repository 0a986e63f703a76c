import { END, type Move, type Position, positionAfter } from '../rules/moves.ts';
import type { SeatView } from '../rules/view.ts';
import { decodeMove, setBoard, setGame } from './compact/convert.ts';
import { Game } from './compact/game.ts';
import { nearestSupported, supportsRules } from './compact/support.ts';
import { ENGINE_WIDTH, rankTurnsOnEngine } from './fallback/rank-turns.ts';
import { Beam } from './search/beam.ts';
import { MAX_TURN_MOVES } from './search/out-search.ts';
import { findWayOut } from './search/way-out.ts';
import { Evaluator } from './value/evaluator.ts';
import type { Network } from './value/network.ts';
import { loadNetwork } from './value/weights.ts';

export interface RatedTurn {
  /** The rest of the turn. It closes with `end` unless it goes out. */
  readonly moves: Move[];
  /** From 0 to 1: the chance to win the deal if `target=0`, else an estimate for the match between equal players. */
  readonly value: number;
  readonly dealChance: number;
  readonly goesOut: boolean;
}

const WIDTH = 24;

/** The expert's opinion of turns. It draws nothing at random, so the same view always gets the same answer. */
export class Judge {
  private readonly game = new Game();
  private readonly beam = new Beam();
  private readonly evaluator: Evaluator;
  private readonly path = new Int16Array(MAX_TURN_MOVES);

  constructor(network: Network) {
    this.evaluator = new Evaluator(this.game, network);
  }

  /** The best distinct ways to finish the turn, best first. A way out always comes first. */
  turns(view: SeatView, limit = 20): RatedTurn[] {
    const found = this.search(view, limit).map((moves) => this.rate(view, moves));
    const best = found.filter((turn) => !turn.goesOut);
    const wayOut =
      findWayOut(view) ?? found.find(({ goesOut, moves }) => goesOut && moves.at(-1)?.kind === 'card')?.moves;
    return wayOut ? [this.rate(view, wayOut), ...best].slice(0, limit) : best;
  }

  /** Rates any legal rest of the turn. */
  rate(view: SeatView, moves: readonly Move[]): RatedTurn {
    const { evaluator } = this;
    const { board } = this.game;
    this.begin(view);
    const made = moves.filter((move) => move.kind !== 'end');
    setBoard(board, { ...made.reduce<Position>(positionAfter, view), rules: this.game.rules });
    const { outlook } = evaluator;
    if (board.hand.isEmpty) {
      return { moves: made, value: outlook.stakes.chanceOf(outlook.endingWith(0)), dealChance: 1, goesOut: true };
    }
    const value = outlook.stakes.chanceOf(evaluator.payoff(board, made.length > 0));
    return { moves: [...made, END], value, dealChance: evaluator.dealChance(), goesOut: false };
  }

  private search(view: SeatView, limit: number): Move[][] {
    const { game, beam, evaluator } = this;
    if (!supportsRules(view.rules)) return rankTurnsOnEngine(view, game, evaluator, ENGINE_WIDTH).slice(0, limit);
    this.begin(view);
    beam.search(game.board, evaluator, WIDTH);
    return beam
      .ranked()
      .slice(0, limit)
      .map((node) => [...this.movesTo(node), END]);
  }

  private begin(view: SeatView): void {
    setGame(this.game, { ...view, rules: nearestSupported(view.rules) });
    this.evaluator.beginTurn();
  }

  private movesTo(node: number): Move[] {
    return Array.from(this.path.subarray(0, this.beam.movesTo(node, this.path)), decodeMove);
  }
}

export async function loadJudge(): Promise<Judge> {
  return new Judge(await loadNetwork());
}
