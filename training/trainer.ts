import type { Network } from '../src/bots/value/network.ts';
import type { Random } from '../src/rules/deck.ts';
import { fastRandom } from './fast-random.ts';
import { Learner } from './learner.ts';
import { Replay } from './replay.ts';
import { SelfPlay } from './self-play.ts';
import { pickTable } from './tables.ts';

const BATCH = 512;
/** How often each example is studied, on average. */
const REUSE = Number(process.env.REUSE ?? 4);
const MAX_EXAMPLES = 400_000;
const FIRST_RATE = Number(process.env.RATE ?? 0.0015);
const LAST_RATE = 0.00002;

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
    this.replay = new Replay(Math.min(MAX_EXAMPLES, 1000 + 2 * deals));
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
    learner.step(LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - this.played / this.deals) ** 1.5);
  }
}
