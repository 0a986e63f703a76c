import type { Random } from '../rules/deck.ts';
import { winsByPassing } from '../rules/impasse.ts';
import { END, type Move } from '../rules/moves.ts';
import { isSingleDeal } from '../rules/scoring.ts';
import type { SeatView } from '../rules/view.ts';
import type { Bot } from './bot.ts';
import { decodeMove, setGame } from './compact/convert.ts';
import { fastRandom } from './compact/fast-random.ts';
import { Game } from './compact/game.ts';
import { supportsRules } from './compact/support.ts';
import { ENGINE_WIDTH, rankTurnsOnEngine } from './fallback/rank-turns.ts';
import { Beam } from './search/beam.ts';
import { Ending, isOpenEnding } from './search/ending.ts';
import { LookAhead } from './search/look-ahead.ts';
import { MAX_TURN_MOVES } from './search/out-search.ts';
import { findWayOut } from './search/way-out.ts';
import { Evaluator } from './value/evaluator.ts';
import type { Network } from './value/network.ts';

/** How a bot uses the network. */
export interface Style {
  /** How many part-turns of each length it follows up. */
  readonly width: number;
  /** The payoff that it gives up to be rid of one more card now. */
  readonly impatience: number;
  /** How many boards it may visit to solve an ending, when it has no time limit. */
  readonly endingBoards: number;
  /** How many imagined turns it may spend on a close choice, with three players or more. */
  readonly lookAheadTurns: number;
}

export const EXPERT: Style = { width: 12, impatience: 0.0002, endingBoards: 30_000, lookAheadTurns: 600 };
export const STRONG: Style = { width: 3, impatience: 0.06, endingBoards: 0, lookAheadTurns: 0 };

/** The part of a time limit after which the search winds up, so that the answer comes within it. */
const USABLE_TIME = 0.85;
const SEEDS = 2 ** 31;
/** A payoff above this is a win; see `Stakes`. */
const EVEN_PAYOFF = 0.5;
/** How far ahead, in both players' turns, and with how many boards a proved win is searched for a quicker one. */
const QUICK_WIN = { turns: 8, boards: 5000 };
const ROUNDING = 1e-9;

class Planner {
  private readonly game = new Game();
  private readonly beam = new Beam();
  private readonly path = new Int16Array(MAX_TURN_MOVES);
  private readonly evaluator: Evaluator;
  private ending?: Ending;
  private lookAhead?: LookAhead;

  constructor(
    network: Network,
    private readonly style: Style,
  ) {
    this.evaluator = new Evaluator(this.game, network);
    this.evaluator.impatience = style.impatience;
  }

  plan(view: SeatView, random: Random, deadline: number): Move[] {
    const { game, beam, evaluator, style, path } = this;
    const wayOut = findWayOut(view);
    if (wayOut) return wayOut;
    // In a match the cards kept still count, so there only the search can tell that passing costs nothing.
    if (isSingleDeal(view.rules) && winsByPassing(view)) return [END];
    if (!supportsRules(view.rules)) {
      return rankTurnsOnEngine(view, game, evaluator, Math.min(style.width, ENGINE_WIDTH), deadline)[0];
    }
    setGame(game, view);
    evaluator.beginTurn();
    let best = beam.search(game.board, evaluator, style.width, deadline);
    if (style.endingBoards > 0 && beam.count > 1 && isOpenEnding(game)) best = this.solveEnding(best, deadline);
    if (style.lookAheadTurns > 0 && game.players > 2) {
      this.lookAhead ??= new LookAhead(game, beam, evaluator);
      best = this.lookAhead.choose(fastRandom(random(SEEDS)), style.lookAheadTurns, deadline);
    }
    const moves = Array.from(path.subarray(0, beam.movesTo(best, path)), decodeMove);
    beam.visit(best, game.board);
    if (!game.board.hand.isEmpty) return [...moves, END];
    // The beam met a way out that `findWayOut` gave up on. The deal ends with the last card.
    return moves.slice(0, moves.findLastIndex(({ kind }) => kind === 'card') + 1);
  }

  /** Tries the turns in the network's order, and returns one that is proved best within the budget. */
  private solveEnding(favorite: number, deadline: number): number {
    const { game, beam } = this;
    const { stakes, cautions } = this.evaluator.outlook;
    this.ending ??= new Ending(game, stakes);
    const { ending } = this;
    ending.begin(Number.isFinite(deadline) ? Number.POSITIVE_INFINITY : this.style.endingBoards, deadline);
    // An opponent that plays all it can will not find the best reply, so a proof must beat the network's hopes.
    const isCareful = cautions[1 - game.turn] > 0.5;
    const [floor, ceiling] = stakes.isMatch ? [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY] : [0, 1];
    let secured = isCareful ? floor : beam.values[favorite];
    let best = favorite;
    let isProved = false;
    for (const node of beam.ranked()) {
      beam.visit(node, game.board);
      const payoff = ending.afterTurn(node > 0, secured, ceiling);
      if (ending.gaveUp) return secured === floor ? node : best;
      if (payoff > secured) [best, secured, isProved] = [node, payoff, true];
      if (secured >= ceiling) break;
    }
    return isProved && secured > EVEN_PAYOFF ? (this.quickestTurn(ending, secured, deadline) ?? best) : best;
  }

  /** Of the turns that secure the payoff, the one after which the deal is over soonest, whatever the opponent does. */
  private quickestTurn(ending: Ending, payoff: number, deadline: number): number | undefined {
    const { game, beam } = this;
    const nodes = beam.ranked();
    const nearly = payoff - ROUNDING;
    ending.begin(QUICK_WIN.boards, deadline);
    for (let turns = 0; turns <= QUICK_WIN.turns; turns++) {
      for (const node of nodes) {
        beam.visit(node, game.board);
        const isSecured = ending.afterTurn(node > 0, nearly, payoff, turns) > nearly;
        if (ending.gaveUp) return undefined;
        if (isSecured) return node;
      }
    }
    return undefined;
  }
}

/** A bot that goes out when it can, and otherwise plays the turn that the network and its search value most. */
export function planner(network: Network, style: Style): Bot {
  const thinker = new Planner(network, style);
  return (view, { random, thinkMs = Number.POSITIVE_INFINITY }) =>
    thinker.plan(view, random, performance.now() + thinkMs * USABLE_TIME);
}
