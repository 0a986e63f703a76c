import { fastRandom } from '../src/bots/compact/fast-random.ts';
import type { Network } from '../src/bots/value/network.ts';
import { SHIPPED } from './checkpoints.ts';
import { randomNetwork } from './learner.ts';
import { IMPATIENCE } from './self-play.ts';
import { attackTables, leagueTables } from './tables.ts';
import type { Run } from './trainer.ts';

/** One run of training, named after the checkpoint that it writes. */
export interface Stage extends Pick<Run, 'deals' | 'learningRate' | 'annealing' | 'averaged'> {
  readonly name: string;
  /** The checkpoint that it starts from. The first stage starts from random weights. */
  readonly from?: string;
  /** The frozen rivals of a round of the league. An attacker has none: it plays only the network that it starts from. */
  readonly rivals?: readonly string[];
}

/** How a copy of a network is trained to exploit it. */
export const ATTACK = { learningRate: 0.0004, annealing: 0.3 };

/** How a network that has little left to learn goes on. */
const POLISH = { learningRate: 0.0002, annealing: 0.8, averaged: true };

/** Rounds of the league, each against the networks that came before it. The last is shipped. */
// biome-ignore format: a table
export const STAGES: readonly Stage[] = [
  { name: 'basics', rivals: [], deals: 60_000, learningRate: 0.001, annealing: 0.3 },
  { name: 'round-1', from: 'basics', rivals: ['basics'], deals: 120_000, learningRate: 0.0006, annealing: 0.3 },
  { name: 'attacker', from: 'round-1', deals: 15_000, ...ATTACK },
  { name: 'round-2', from: 'round-1', rivals: ['round-1', 'attacker'], deals: 200_000, learningRate: 0.0004, annealing: 0.3 },
  { name: 'polish', from: 'round-2', rivals: ['round-2'], deals: 200_000, ...POLISH },
];

/** One more round for the shipped weights, against themselves. */
export const FURTHER_STAGES: readonly Stage[] = [
  { name: 'further', from: SHIPPED, rivals: [SHIPPED], deals: 600_000, ...POLISH },
];

export function runOf(stage: Stage, seed: number, load: (checkpoint: string) => Network): Run {
  const start = stage.from ? load(stage.from) : randomNetwork(fastRandom(seed));
  const frozen = (network: Network) => ({ network, impatience: IMPATIENCE });
  const tables = stage.rivals ? leagueTables(stage.rivals.map(load).map(frozen)) : attackTables(frozen(start));
  return { ...stage, start, tables, seed };
}
