import { FIRST_CORNER, TARGET, WHOLE_PILE } from '../src/bots/compact/board.ts';
import { encodeDeck } from '../src/bots/compact/convert.ts';
import { shuffleInPlace } from '../src/bots/compact/fast-random.ts';
import { Game } from '../src/bots/compact/game.ts';
import { playGreedyTurn } from '../src/bots/compact/greedy.ts';
import { MoveList, mayEnd } from '../src/bots/compact/moves.ts';
import { Beam } from '../src/bots/search/beam.ts';
import { MAX_TURN_MOVES, OutSearch } from '../src/bots/search/out-search.ts';
import { Evaluator } from '../src/bots/value/evaluator.ts';
import type { Network } from '../src/bots/value/network.ts';
import { orderedDeck, type Random } from '../src/rules/deck.ts';
import { luckOfDraw } from './luck.ts';
import type { ReplayBuffer } from './replay-buffer.ts';
import type { Rival, Table } from './tables.ts';
import { Trajectory } from './trajectory.ts';

const list = new MoveList();

/** Plays at random, and now and then stops early. */
function playCarelessTurn(game: Game, random: Random): void {
  while (!game.isOver && list.listAll(game.board) > 0 && !(random(5) === 0 && mayEnd(game.board))) {
    game.play(list.moves[random(list.count)]);
  }
  if (!game.isOver) game.endTurn();
}

/** Fills the empty sides, and otherwise plays only what it must. */
function playHoardingTurn(game: Game, random: Random): void {
  const { board } = game;
  while (!game.isOver && list.listDistinct(board) > 0) {
    const move = list.moves[random(list.count)];
    const side = board.piles.indexOf(0);
    const hasFreeSide = side >= 0 && side < FIRST_CORNER && board.hand.kings < board.hand.size;
    if (!hasFreeSide && mayEnd(board)) break;
    if (!hasFreeSide || ((move & TARGET) === side && !(move & WHOLE_PILE))) game.play(move);
  }
  if (!game.isOver) game.endTurn();
}

const BEAM_WIDTH = 2;
const OUT_SEARCH_BOARDS = 400;
/** One turn in this many is picked at random, so that the network also sees boards that it would avoid. */
const EXPLORE_EVERY = 16;
/** Most of those are picked among this many of the best, where a wrong order would cost games. */
const CLOSE_TURNS = 4;
export const IMPATIENCE = 0.0002;

/** Plays deals on the compact position, and adds the learner's turns to a replay buffer. */
export class SelfPlay {
  /** The learning rate of the beliefs about hidden hands, which are fitted as the deals are played. */
  beliefRate = 0;
  private readonly game = new Game();
  private readonly learner: Evaluator;
  private readonly rivals = new Map<Network, Evaluator>();
  private readonly trajectory = new Trajectory(this.game);
  private readonly beam = new Beam();
  private readonly outSearch = new OutSearch();
  private readonly moves = new Int16Array(MAX_TURN_MOVES);

  constructor(
    network: Network,
    private readonly buffer: ReplayBuffer,
    private readonly random: Random,
  ) {
    this.learner = new Evaluator(this.game, network);
    this.learner.impatience = IMPATIENCE;
  }

  playDeal({ rules, seats, scores, dealsLeft }: Table): void {
    const { game, random, trajectory } = this;
    const deck = encodeDeck(orderedDeck(rules));
    shuffleInPlace(deck, random);
    game.deal(rules, seats.length, random(seats.length), deck);
    game.scores.set(scores);
    game.dealsLeft = dealsLeft;
    while (!game.isOver) {
      const player = seats[game.turn];
      trajectory.noteLuck(luckOfDraw(game));
      if (player === 'greedy') playGreedyTurn(game, random);
      else if (player === 'careless') playCarelessTurn(game, random);
      else if (this.outSearch.goOut(game, OUT_SEARCH_BOARDS)) break;
      else if (player === 'hoarder') playHoardingTurn(game, random);
      else if (player === 'learner') this.playLearnerTurn();
      else this.playRivalTurn(player);
    }
    trajectory.writeTargets(this.buffer);
  }

  private playLearnerTurn(): void {
    const { game, learner, beam, random } = this;
    const best = this.search(learner);
    if (game.drawsFirst) learner.beliefs.learn(game.hands[(game.turn + 1) % game.players], this.beliefRate);
    const node = random(EXPLORE_EVERY) === 0 ? this.anyTurn() : best;
    this.trajectory.noteGift(beam.values[best] - beam.values[node]);
    this.playMoves(node);
    if (game.isOver) return;
    const payoff = learner.payoff(game.board, node > 0) + beam.values[best] - beam.values[node];
    const dealChance = learner.outlook.stakes.isMatch ? learner.dealChance() : Math.max(0, Math.min(1, payoff));
    const example = this.buffer.add(learner.network);
    this.trajectory.add({
      seat: game.turn,
      example,
      dealChance,
      payoff,
      explored: node !== best,
      ownLuck: 0,
      othersLuck: 0,
      gifts: 0,
    });
    game.endTurn();
  }

  private anyTurn(): number {
    const { beam, random } = this;
    const nodes = beam.ranked().slice(0, random(4) === 0 ? undefined : CLOSE_TURNS);
    return nodes[random(nodes.length)];
  }

  private playRivalTurn({ network, impatience }: Rival): void {
    const evaluator = this.rivals.get(network) ?? new Evaluator(this.game, network);
    this.rivals.set(network, evaluator);
    evaluator.impatience = impatience;
    this.playMoves(this.search(evaluator));
    if (!this.game.isOver) this.game.endTurn();
  }

  private search(evaluator: Evaluator): number {
    evaluator.beginTurn();
    return this.beam.search(this.game.board, evaluator, BEAM_WIDTH);
  }

  private playMoves(node: number): void {
    const length = this.beam.movesTo(node, this.moves);
    for (let index = 0; index < length; index++) this.game.play(this.moves[index]);
  }
}
