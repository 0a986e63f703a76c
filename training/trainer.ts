import { startProgress } from '../src/arena/progress.ts';
import { fastRandom } from '../src/bots/compact/fast-random.ts';
import { Network } from '../src/bots/value/network.ts';
import type { Random } from '../src/rules/deck.ts';
import { Learner } from './learner.ts';
import { ReplayBuffer } from './replay-buffer.ts';
import { SelfPlay } from './self-play.ts';
import type { TablePicker } from './tables.ts';

const BATCH = 512;
/** How often each example is learned from, on average. */
const REUSE = 4;
const MAX_EXAMPLES = 600_000;
/** The first part of a run, over which the learning rate rises, while there are still few examples. */
const WARM_UP = 0.03;
/** The beliefs are a linear model, which takes larger steps than the network. */
const BELIEF_RATE_FACTOR = 10;
/** How many deals pass between the weights that go into a mean. */
const AVERAGE_EVERY = 200;

export interface Run {
  readonly start: Network;
  readonly tables: TablePicker;
  readonly seed: number;
  readonly deals: number;
  readonly learningRate: number;
  /** The last part of the run, from 0 to 1, over which the learning rate falls to nothing. */
  readonly annealing: number;
  /** Whether it gives the mean of its weights over the run. That keeps what they learn, and cancels how they wander. */
  readonly averaged?: boolean;
}

/** One run of training. Its length is a number of deals, so the same run always gives the same weights. */
export class Trainer {
  /** What the run gives. */
  readonly network: Network;
  played = 0;
  private readonly random: Random;
  private readonly learner: Learner;
  private readonly selfPlay: SelfPlay;
  private readonly buffer = new ReplayBuffer(MAX_EXAMPLES);
  private examplesUsed = 0;

  constructor(private readonly run: Run) {
    this.random = fastRandom(run.seed);
    this.learner = new Learner(run.start);
    this.network = run.averaged ? new Network() : this.learner.network;
    this.selfPlay = new SelfPlay(this.learner.network, this.buffer, this.random);
  }

  playUntil(deals: number): void {
    const { run, buffer, selfPlay } = this;
    for (; this.played < deals; this.played++) {
      if (run.averaged && this.played % AVERAGE_EVERY === 0) this.addToMean(this.played / AVERAGE_EVERY + 1);
      const done = this.played / run.deals;
      const rate = run.learningRate * Math.min(1, done / WARM_UP, (1 - done) / run.annealing);
      selfPlay.beliefRate = BELIEF_RATE_FACTOR * rate;
      selfPlay.playDeal(run.tables(this.random));
      for (; this.examplesUsed + BATCH <= buffer.added * REUSE; this.examplesUsed += BATCH) this.trainOnBatch(rate);
    }
  }

  private addToMean(count: number): void {
    const mean = this.network.weights;
    const { weights } = this.learner.network;
    for (let index = 0; index < mean.length; index++) mean[index] += (weights[index] - mean[index]) / count;
  }

  private trainOnBatch(rate: number): void {
    const { buffer, learner } = this;
    for (let count = 0; count < BATCH; count++) {
      const example = this.random(buffer.size);
      buffer.load(example, learner.network);
      learner.accumulateGradient(buffer.dealShares[example], buffer.payoffs[example]);
    }
    learner.step(rate);
  }
}

const STRIDE = 200;

export async function trainWithProgress(name: string, run: Run): Promise<Network> {
  const trainer = new Trainer(run);
  const progress = startProgress(run.deals, `deals of ${name}`);
  while (trainer.played < run.deals) {
    trainer.playUntil(Math.min(run.deals, trainer.played + STRIDE));
    progress.update(trainer.played);
    // The bar is drawn by a timer.
    await new Promise(setImmediate);
  }
  progress.stop();
  return trainer.network;
}

export function coreMinutes(): string {
  return (process.cpuUsage().user / 6e7).toFixed(1);
}
