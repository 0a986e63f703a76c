import type { Board } from '../compact/board.ts';
import type { Game } from '../compact/game.ts';
import type { BoardRater } from '../search/beam.ts';
import { describeBoard } from './board-features.ts';
import { DEAL_OUTPUT, headFor, logistic, MATCH_OUTPUT, type Network, TABLE_INPUTS } from './network.ts';
import { Outlook } from './outlook.ts';
import { describeTable } from './table-features.ts';

/** The network's opinion, for the mover in a game, of the boards on which its turn could end. */
export class Evaluator implements BoardRater {
  readonly outlook: Outlook;
  /** Taken off the payoff for each card kept, so that of two equal turns the one that gets on with the deal wins. */
  impatience = 0;

  constructor(
    private readonly game: Game,
    readonly network: Network,
  ) {
    this.outlook = new Outlook(game);
  }

  /** Must be called for each new turn. */
  beginTurn(): void {
    this.outlook.update();
    this.network.head = headFor(this.game.players, this.outlook.stakes.isMatch);
    describeTable(this.network.tableInputs, this.outlook);
    this.network.runTable();
  }

  /** The expected payoff; see `Stakes`. */
  payoff(board: Board, moved: boolean): number {
    const { game, network } = this;
    const isIdle = !moved && !game.moved && !game.drew && (game.drawsFirst || game.stock.size === 0);
    network.boardInputs.restart(TABLE_INPUTS);
    describeBoard(network.boardInputs, board, this.outlook, isIdle);
    network.runBoard();
    return this.outlook.stakes.isMatch ? network.output(MATCH_OUTPUT) : this.dealChance();
  }

  /** The chance to win the deal, for the board last passed to `payoff`. */
  dealChance(): number {
    return logistic(this.network.output(DEAL_OUTPUT));
  }

  rate(board: Board, moved: boolean): number {
    return this.payoff(board, moved) - this.impatience * board.hand.size;
  }
}
