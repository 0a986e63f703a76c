import type { Network } from '../src/bots/value/network.ts';
import { IMPATIENCE } from './self-play.ts';
import { attackTables, leagueTables } from './tables.ts';
import type { Run } from './trainer.ts';

/** One run of training, named after the checkpoint that it writes. */
export interface Stage extends Pick<Run, 'deals' | 'learningRate' | 'annealing'> {
  readonly name: string;
  readonly from: string;
  /** The frozen rivals of a round of the league. An attacker has none: it plays only the network that it starts from. */
  readonly rivals?: readonly string[];
}

/** The checkpoint that the first stage starts from: the network of the first release. */
export const RELEASED = 'released';

/** How a copy of a network is trained to exploit it. */
export const ATTACK = { learningRate: 0.0004, annealing: 0.3 };

/** Rounds of the league, each against the attackers that were bred on the rounds before it. The last is shipped. */
// biome-ignore format: a table
export const STAGES: readonly Stage[] = [
  { name: 'round-1', from: RELEASED, rivals: [RELEASED], deals: 100_000, learningRate: 0.0006, annealing: 0.3 },
  { name: 'attacker-1', from: 'round-1', deals: 15_000, ...ATTACK },
  { name: 'round-2', from: 'round-1', rivals: [RELEASED, 'attacker-1'], deals: 450_000, learningRate: 0.0004, annealing: 0.7 },
];

export function runOf(stage: Stage, seed: number, load: (checkpoint: string) => Network): Run {
  const frozen = (name: string) => ({ network: load(name), impatience: IMPATIENCE });
  const tables = stage.rivals ? leagueTables(stage.rivals.map(frozen)) : attackTables(frozen(stage.from));
  return { ...stage, start: load(stage.from), tables, seed };
}
