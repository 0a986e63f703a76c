import type { Random } from '../../rules/deck.ts';
import { MAX_PLAYERS } from '../../rules/setup.ts';
import { CARD, type CardSet, JOKER_CODE } from '../compact/cards.ts';
import { fastRandom } from '../compact/fast-random.ts';
import { Game } from '../compact/game.ts';
import { playGreedyTurn } from '../compact/greedy.ts';
import { cautionInCompany, doubtOf, earlierDoubtOf } from '../value/caution.ts';
import { Evaluator } from '../value/evaluator.ts';
import { Beam } from './beam.ts';
import { MAX_TURN_MOVES, OutSearch } from './out-search.ts';

const MAX_TRIES = 20;
const CERTAIN = 1000;

export function listCards(cards: CardSet): Uint8Array {
  const codes = Array.from({ length: CARD }, (_, code) => code).filter((code) => cards.has(code));
  return Uint8Array.from([...codes, ...Array<number>(cards.jokers).fill(JOKER_CODE)]);
}

function swap(cards: Uint8Array, first: number, second: number): void {
  const card = cards[first];
  cards[first] = cards[second];
  cards[second] = card;
}

/**
 * Shuffles the unseen cards for `Game.imagine`, seldom giving a seat a card that it would have played.
 * `cautions` is by seat; see `cautionOf`.
 */
export function guessHidden(game: Game, cautions: ArrayLike<number>, cards: Uint8Array, random: Random): void {
  const { players, turn, hands, tells } = game;
  let dealt = 0;
  for (let seat = 0; seat < players; seat++) {
    const { declined, declinedEarlier } = tells[seat];
    const caution = cautions[seat];
    for (let left = seat === turn ? 0 : hands[seat].size; left > 0; left--, dealt++) {
      for (let tries = 0; tries < MAX_TRIES; tries++) {
        swap(cards, dealt, dealt + random(cards.length - dealt));
        const bit = 1 << cards[dealt];
        const chance = declined & bit ? doubtOf(caution) : declinedEarlier & bit ? earlierDoubtOf(caution) : 1;
        if (random(CERTAIN) < chance * CERTAIN) break;
      }
    }
  }
  for (; dealt < cards.length; dealt++) swap(cards, dealt, dealt + random(cards.length - dealt));
}

/** The usual error of the network's difference between two turns, in payoff. */
const NETWORK_ERROR = 0.018;
const MAX_CANDIDATES = 4;
/** A turn drops out once it trails the best by this many standard errors. */
const CONFIDENCE = 1.5;
/** Until samples say otherwise, two turns are taken to differ by this variance, as if from this many samples. */
const USUAL_VARIANCE = 0.02;
const USUAL_SAMPLES = 8;
const OUT_SEARCH_BOARDS = 200;
/** The boards that an ordinary turn rates, and how many boards of the search for a way out cost as much as one. */
const BOARDS_A_TURN = 40;
const OUT_BOARDS_A_RATING = 8;
/** What it costs to set the network up for a turn. */
const RATINGS_TO_BEGIN = 10;
const SEEDS = 2 ** 31;

/** A turn, and how it compares with the network's favorite. */
class Candidate {
  private samples = 0;
  private sum = 0;
  private squares = 0;

  constructor(
    readonly node: number,
    private readonly expected: number,
  ) {}

  /** How far the samples outweigh the network, from 0 to 1. */
  private get trust(): number {
    const variance = (this.squares + USUAL_VARIANCE * USUAL_SAMPLES) / (this.samples + USUAL_SAMPLES);
    return this.samples / (this.samples + variance / NETWORK_ERROR ** 2);
  }

  get lead(): number {
    return this.expected + this.trust * (this.sum / Math.max(1, this.samples) - this.expected);
  }

  get error(): number {
    return NETWORK_ERROR * Math.sqrt(1 - this.trust);
  }

  note(difference: number): void {
    this.samples++;
    this.sum += difference;
    this.squares += difference ** 2;
  }
}

/** Settles close choices by playing each once round the table, on the same guesses at the hidden cards. */
export class LookAhead {
  private readonly imagined = new Game();
  private readonly replies = new Beam();
  private readonly outSearch = new OutSearch();
  private readonly path = new Int16Array(MAX_TURN_MOVES);
  private readonly penalties = new Float64Array(MAX_PLAYERS);
  /** By seat, in the present guess: 1 if it plays as the network does, and 0 if it plays all it can. */
  private readonly isCautious = new Uint8Array(MAX_PLAYERS);
  private readonly rater: Evaluator;
  private ratings = 0;

  constructor(
    private readonly game: Game,
    private readonly beam: Beam,
    private readonly evaluator: Evaluator,
  ) {
    this.rater = new Evaluator(this.imagined, evaluator.network);
  }

  /** Picks among the nodes of the beam's finished search, with the work of at most `turns` ordinary turns. */
  choose(random: Random, turns: number, deadline: number): number {
    const { beam, game } = this;
    const nodes = beam.ranked().slice(0, MAX_CANDIDATES);
    const [favorite, ...others] = nodes.map((node) => new Candidate(node, beam.values[node] - beam.values[nodes[0]]));
    const hidden = listCards(this.evaluator.outlook.unseen);
    let rivals = others;
    this.ratings = 0;
    this.outSearch.work = 0;
    for (;;) {
      const best = rivals.reduce((leader, rival) => (rival.lead > leader.lead ? rival : leader), favorite);
      rivals = rivals.filter(({ lead, error }) => lead + CONFIDENCE * error > best.lead);
      const isSettled = rivals.every((rival) => rival === best && rival.lead > CONFIDENCE * rival.error);
      if (isSettled || this.work >= turns * BOARDS_A_TURN || performance.now() > deadline) return best.node;
      this.guessPlayers(random);
      guessHidden(game, this.isCautious, hidden, random);
      const seed = random(SEEDS);
      const payoff = this.playRound(favorite.node, hidden, seed);
      for (const rival of rivals) {
        if (performance.now() <= deadline) rival.note(this.playRound(rival.node, hidden, seed) - payoff);
      }
    }
  }

  private get work(): number {
    return this.ratings + this.outSearch.work / OUT_BOARDS_A_RATING;
  }

  /** The payoff if the turn at `node` is played, the others reply, and this seat makes the best of its next turn. */
  private playRound(node: number, hidden: Uint8Array, seed: number): number {
    const { game, imagined } = this;
    imagined.imagine(game, hidden);
    this.playTurn(this.beam, node);
    this.ratings += game.players;
    while (!imagined.isOver) {
      const isOwnTurn = imagined.turn === game.turn;
      const random = fastRandom(seed + imagined.turn);
      if (!isOwnTurn && !this.isCautious[imagined.turn]) {
        playGreedyTurn(imagined, random);
      } else if (!this.outSearch.goOut(imagined, OUT_SEARCH_BOARDS)) {
        this.rater.beginTurn();
        const best = this.replies.search(imagined.board, this.rater, 1);
        this.ratings += this.replies.count + RATINGS_TO_BEGIN;
        if (isOwnTurn) return this.replies.values[best];
        this.playTurn(this.replies, best);
      }
    }
    imagined.countPenalties(this.penalties);
    return this.evaluator.outlook.stakes.payoffOf(this.penalties);
  }

  private guessPlayers(random: Random): void {
    const { cautions } = this.evaluator.outlook;
    for (let seat = 0; seat < this.game.players; seat++) {
      this.isCautious[seat] = random(CERTAIN) < cautionInCompany(this.game, cautions, seat) * CERTAIN ? 1 : 0;
    }
  }

  private playTurn(beam: Beam, node: number): void {
    const { imagined, path } = this;
    for (let index = 0, length = beam.movesTo(node, path); index < length; index++) imagined.play(path[index]);
    if (!imagined.isOver) imagined.endTurn();
  }
}
