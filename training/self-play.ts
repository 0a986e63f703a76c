import { encodeDeck } from '../src/bots/compact/convert.ts';
import { shuffleInPlace } from '../src/bots/compact/fast-random.ts';
import { Game } from '../src/bots/compact/game.ts';
import { playGreedyTurn } from '../src/bots/compact/greedy.ts';
import { Beam } from '../src/bots/search/beam.ts';
import { MAX_TURN_MOVES, OutSearch } from '../src/bots/search/out-search.ts';
import { Evaluator } from '../src/bots/value/evaluator.ts';
import type { Network } from '../src/bots/value/network.ts';
import { Stakes } from '../src/bots/value/stakes.ts';
import { orderedDeck, type Random } from '../src/rules/deck.ts';
import { MAX_PLAYERS } from '../src/rules/setup.ts';
import { playCarelessTurn, playHoardingTurn } from './opponents.ts';
import type { Replay } from './replay.ts';
import type { Table } from './tables.ts';

const BEAM_WIDTH = 2;
const OUT_SEARCH_BOARDS = 400;
/** How much of a turn's target comes from what followed the next turn, rather than from the next turn's own value. */
const LAMBDA = 0.5;
/** One turn in this many is picked at random, so that the network also sees boards that it would avoid. */
const EXPLORE_EVERY = 25;
const IMPATIENCE = 0.0002;

interface Step {
  readonly seat: number;
  readonly example: number;
  /** The values of the best turn, whether or not it was the one played. */
  readonly dealChance: number;
  readonly payoff: number;
  readonly explored: boolean;
}

/** Plays deals on the compact position, and turns them into examples by TD(λ). */
export class SelfPlay {
  readonly game = new Game();
  private readonly evaluator: Evaluator;
  private readonly stakes = new Stakes(this.game);
  private readonly beam = new Beam();
  private readonly outSearch = new OutSearch();
  private readonly moves = new Int16Array(MAX_TURN_MOVES);
  private readonly penalties = new Float64Array(MAX_PLAYERS);
  private steps: Step[] = [];

  constructor(network: Network) {
    this.evaluator = new Evaluator(this.game, network);
    this.evaluator.impatience = IMPATIENCE;
  }

  /** Plays one deal and returns the first seat's share of it. Without a `replay` it neither explores nor learns. */
  playDeal({ rules, styles, scores }: Table, random: Random, replay?: Replay): number {
    const { game } = this;
    const deck = encodeDeck(orderedDeck(rules));
    shuffleInPlace(deck, random);
    game.deal(rules, styles.length, random(styles.length), deck);
    game.scores.set(scores);
    this.steps = [];
    while (!game.isOver) {
      const style = styles[game.turn];
      if (style === 'greedy') playGreedyTurn(game, random);
      else if (style === 'careless') playCarelessTurn(game, random);
      else if (this.outSearch.goOut(game, OUT_SEARCH_BOARDS)) break;
      else if (style === 'hoarder') playHoardingTurn(game, random);
      else this.playNetworkTurn(random, replay);
    }
    game.countPenalties(this.penalties);
    for (let seat = game.players - 1; seat >= 0; seat--) this.settle(seat, replay);
    return this.stakes.dealShare();
  }

  private playNetworkTurn(random: Random, replay?: Replay): void {
    const { game, evaluator, beam } = this;
    evaluator.beginTurn();
    const best = beam.search(game.board, evaluator, BEAM_WIDTH);
    const other = replay && random(EXPLORE_EVERY) === 0 ? random(beam.count) : best;
    const node = beam.endings[other] ? other : best;
    const length = beam.movesTo(node, this.moves);
    for (let index = 0; index < length; index++) game.play(this.moves[index]);
    if (game.isOver) return;
    if (replay) {
      const played = evaluator.payoff(game.board, length > 0);
      const payoff = played + beam.values[best] - beam.values[node];
      const dealChance = evaluator.outlook.stakes.isMatch ? evaluator.dealChance() : Math.max(0, Math.min(1, payoff));
      const example = replay.add(evaluator.network);
      this.steps.push({ seat: game.turn, example, dealChance, payoff, explored: node !== best });
    }
    game.endTurn();
  }

  /** Gives each of a seat's turns its targets, from the last turn back. */
  private settle(seat: number, replay?: Replay): void {
    const { stakes } = this;
    stakes.takeSeat(seat);
    let payoff = stakes.payoffOf(this.penalties);
    let dealShare = stakes.dealShare();
    for (let index = this.steps.length - 1; replay && index >= 0; index--) {
      const step = this.steps[index];
      if (step.seat !== seat) continue;
      replay.dealShares[step.example] = dealShare;
      replay.payoffs[step.example] = stakes.isMatch ? payoff : Number.NaN;
      const lambda = step.explored ? 0 : LAMBDA;
      dealShare = lambda * dealShare + (1 - lambda) * step.dealChance;
      payoff = lambda * payoff + (1 - lambda) * step.payoff;
    }
  }
}
