import { END } from '../rules/moves.ts';
import type { Bot } from './bot.ts';
import { decodeMove, setGame } from './compact/convert.ts';
import { Game } from './compact/game.ts';
import { Beam } from './search/beam.ts';
import { findWayOut, MAX_TURN_MOVES } from './search/way-out.ts';
import { Evaluator } from './value/evaluator.ts';
import type { Network } from './value/network.ts';

/** How a bot uses the network. */
export interface Style {
  /** How many part-turns of each length it follows up. */
  readonly width: number;
  /** The payoff that it gives up to be rid of one more card now. */
  readonly impatience: number;
}

export const EXPERT: Style = { width: 12, impatience: 0.0002 };
export const STRONG: Style = { width: 3, impatience: 0.06 };

/** A bot that goes out when it can, and otherwise plays the turn that the network values most. */
export function planner(network: Network, style: Style): Bot {
  const game = new Game();
  const beam = new Beam();
  const evaluator = new Evaluator(game, network);
  const path = new Int16Array(MAX_TURN_MOVES);
  evaluator.impatience = style.impatience;

  return (view, { thinkMs = Number.POSITIVE_INFINITY }) => {
    const deadline = performance.now() + thinkMs;
    const wayOut = findWayOut(view);
    if (wayOut) return wayOut;
    setGame(game, view);
    evaluator.beginTurn();
    const length = beam.movesTo(beam.search(game.board, evaluator, style.width, deadline), path);
    const moves = Array.from(path.subarray(0, length), decodeMove);
    return moves.filter(({ kind }) => kind === 'card').length === view.hand.length ? moves : [...moves, END];
  };
}
