import { expect, it } from 'vitest';
import { compareBots } from '../src/arena/local.ts';
import { casual } from '../src/bots/casual.ts';
import { fastRandom } from '../src/bots/compact/fast-random.ts';
import { EXPERT, planner } from '../src/bots/planner.ts';
import { packWeights } from '../src/bots/value/weights.ts';
import { presetRules } from '../src/rules/options.ts';
import { loadCheckpoint } from './checkpoints.ts';
import { runOf, STAGES } from './league.ts';
import { randomNetwork } from './learner.ts';
import { attackTables } from './tables.ts';
import { Trainer } from './trainer.ts';

function train(run) {
  const trainer = new Trainer(run);
  trainer.playUntil(run.deals);
  return trainer.network;
}

it('gives the same weights from the same seed', () => {
  const stage = { ...STAGES[0], deals: 60 };
  const [first, again, other] = [1, 1, 2].map((seed) => packWeights(train(runOf(stage, seed, loadCheckpoint)).weights));
  expect([first === again, first === other]).toEqual([true, false]);
});

it('moves an averaged run less far from its start than its last weights', () => {
  const run = { ...runOf(STAGES[0], 1, loadCheckpoint), tables: attackTables('greedy'), deals: 401 };
  const [last, mean] = [false, true].map((averaged) =>
    train({ ...run, averaged }).weights.reduce((sum, weight, at) => sum + Math.abs(weight - run.start.weights[at]), 0),
  );
  expect(mean).toBeGreaterThan(last / 4);
  expect(mean).toBeLessThan(last * 0.9);
});

it('needs no checkpoint but those of earlier stages', () => {
  const written = [undefined];
  for (const { name, from, rivals = [] } of STAGES) {
    expect(written).toEqual(expect.arrayContaining([from, ...rivals]));
    written.push(name);
  }
});

it('learns to beat the casual bot from nothing', async () => {
  const start = randomNetwork(fastRandom(1));
  const network = train({
    start,
    tables: attackTables('greedy'),
    seed: 1,
    deals: 1500,
    learningRate: 0.001,
    annealing: 0.3,
  });
  const bots = [planner(network, { ...EXPERT, width: 2, endingBoards: 0 }), casual];
  const [learned] = await compareBots({ bots, rules: presetRules('bicycle'), games: 200, seed: 1 });
  expect(learned.share).toBeGreaterThan(0.65);
});
