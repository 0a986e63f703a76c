import { fastRandom } from '../src/bots/compact/fast-random.ts';
import type { Network } from '../src/bots/value/network.ts';
import type { Random } from '../src/rules/deck.ts';
import { Learner } from './learner.ts';
import { Replay } from './replay.ts';
import { SelfPlay } from './self-play.ts';
import { pickTable } from './tables.ts';

const BATCH = 512;
/** How often each example is studied, on average. */
const REUSE = 2.5;
const MAX_EXAMPLES = 600_000;
const FIRST_RATE = 0.001;
/** The rate falls with the root of the deals played, counted in these units, */
const RATE_DEALS = 100_000;
/** and then straight to nothing over this last part of the run. */
const COOLING = 0.3;

/** One run of training, of a length that is fixed beforehand. The same seed and length give the same weights. */
export class Trainer {
  readonly network: Network;
  played = 0;
  private readonly random: Random;
  private readonly learner: Learner;
  private readonly selfPlay: SelfPlay;
  private readonly replay: Replay;
  private studied = 0;

  constructor(
    seed: number,
    private readonly deals: number,
  ) {
    this.random = fastRandom(seed);
    this.learner = new Learner(this.random);
    this.network = this.learner.network;
    this.selfPlay = new SelfPlay(this.network);
    this.replay = new Replay(MAX_EXAMPLES);
  }

  playUntil(deals: number): void {
    const { replay, random } = this;
    for (; this.played < deals; this.played++) {
      this.selfPlay.playDeal(pickTable(random), random, replay);
      for (; this.studied + BATCH <= replay.added * REUSE; this.studied += BATCH) this.studyBatch();
    }
  }

  private studyBatch(): void {
    const { replay, learner } = this;
    for (let count = 0; count < BATCH; count++) {
      const example = this.random(replay.size);
      replay.recall(example, this.network);
      learner.study(replay.dealShares[example], replay.payoffs[example]);
    }
    const cooled = Math.min(1, (1 - this.played / this.deals) / COOLING);
    learner.step((cooled * FIRST_RATE) / Math.sqrt(1 + this.played / RATE_DEALS));
  }
}
