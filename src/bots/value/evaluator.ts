import type { Board } from '../compact/board.ts';
import { countBits } from '../compact/cards.ts';
import type { Game } from '../compact/game.ts';
import { Beliefs } from './beliefs.ts';
import { FAMILY_RULES, SAMPLED } from './blocks.ts';
import { describeBoard } from './board-features.ts';
import type { Inputs } from './inputs.ts';
import { logistic } from './logistic.ts';
import { DEAL_OUTPUT, headFor, MATCH_OUTPUT, type Network } from './network.ts';
import { Outlook } from './outlook.ts';
import type { Prospects } from './prospects.ts';
import { describeStandoff, Standoff } from './standoff.ts';
import { describeTable } from './table-features.ts';

/** What the next seat could do with the board, over the hands that it may hold, and what the mover may draw. */
function describeSamples(inputs: Inputs, prospects: Prospects, beliefs: Beliefs): void {
  const { shape, fitting } = prospects;
  const { batches, plausible, samples } = beliefs;
  const neededPlaces = shape.wanted & prospects.held & ~shape.spareEnds;
  let goesOut = 0;
  let fitsButLocked = 0;
  let opensSide = 0;
  let oneGapShort = 0;
  let oneGapShortAndOpen = 0;
  let hasRoomToSpare = 0;
  let takesMyPlace = 0;
  for (let index = 0; index < batches.length; index++) {
    const batch = batches[index];
    batch.measure(shape);
    const playsOn = plausible[index] & ~batch.out;
    const isShort = playsOn & batch.nearlyFitting & ~batch.fitting;
    goesOut += countBits(plausible[index] & batch.out);
    fitsButLocked += countBits(playsOn & batch.fitting);
    opensSide += countBits(playsOn & batch.open);
    oneGapShort += countBits(isShort);
    oneGapShortAndOpen += countBits(isShort & batch.open);
    hasRoomToSpare += countBits(playsOn & batch.roomy);
    takesMyPlace += countBits(playsOn & batch.holding(neededPlaces));
  }
  const danger = goesOut / samples;
  // The rest matter only if the deal goes on.
  const others = Math.max(1, samples - goesOut);
  const hope = beliefs.chanceToDraw(fitting & prospects.unlocking);
  inputs.chance(SAMPLED.goesOut, danger);
  inputs.chance(SAMPLED.fitsButLocked, fitsButLocked / others);
  inputs.chance(SAMPLED.opensSide, opensSide / others);
  inputs.chance(SAMPLED.oneGapShort, oneGapShort / others);
  inputs.chance(SAMPLED.oneGapShortAndOpen, oneGapShortAndOpen / others);
  inputs.chance(SAMPLED.hasRoomToSpare, hasRoomToSpare / others);
  inputs.chance(SAMPLED.takesMyPlace, takesMyPlace / others);
  inputs.chance(SAMPLED.myWinningDraws, hope);
  inputs.chance(SAMPLED.myFittingDraws, beliefs.chanceToDraw(fitting));
  inputs.chance(SAMPLED.myHelpfulDraws, beliefs.chanceToDraw(prospects.closers));
  inputs.scale(SAMPLED.raceLead, ((1 + (1 - danger) * hope - danger) * (SAMPLED.raceLead.size - 1)) / 2);
}

/** The network's opinion, for the mover in a game, of the boards on which its turn could end. */
export class Evaluator {
  readonly outlook: Outlook;
  readonly beliefs: Beliefs;
  /** Taken off the payoff for each card kept, so that of two equal turns the one that gets on with the deal wins. */
  impatience = 0;
  private readonly standoff = new Standoff();

  constructor(
    private readonly game: Game,
    readonly network: Network,
  ) {
    this.outlook = new Outlook(game);
    this.beliefs = new Beliefs(network.beliefWeights);
  }

  /** Must be called for each new turn. */
  beginTurn(): void {
    const { game, network, outlook, beliefs } = this;
    outlook.update();
    network.head = headFor(game.players, outlook.stakes.isMatch);
    describeTable(network.tableInputs, outlook);
    network.runTable();
    beliefs.update(outlook);
    if (this.mayStandOff) this.standoff.update(game, outlook.unseen, beliefs.drawChances);
  }

  /** The expected payoff; see `Stakes`. */
  payoff(board: Board, moved: boolean): number {
    const { network } = this;
    this.describe(board, !moved && !this.game.moved);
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

  private get mayStandOff(): boolean {
    return this.game.players === 2 && !this.game.board.noStalling;
  }

  private describe(board: Board, isPass: boolean): void {
    const { game } = this;
    const inputs = this.network.boardInputs;
    const stock = game.stock.size;
    const isIdle = isPass && !game.drew && (game.drawsFirst || stock === 0);
    inputs.clear();
    const prospects = describeBoard(inputs, board, this.outlook, isIdle);
    inputs.flag(FAMILY_RULES.passDrawsNow, isPass && game.drawsOnlyOnPass && stock > 0);
    describeSamples(inputs, prospects, this.beliefs);
    if (this.mayStandOff) describeStandoff(inputs, this.standoff, board.hand, prospects.shape, stock);
  }
}
