import { expect, it } from 'vitest';
import { compareBots } from '../src/arena/local.ts';
import { casual } from '../src/bots/casual.ts';
import { EXPERT, planner } from '../src/bots/planner.ts';
import { packWeights } from '../src/bots/value/weights.ts';
import { presetRules } from '../src/rules/options.ts';
import { Trainer } from './trainer.ts';

function train(seed, deals) {
  const trainer = new Trainer(seed, deals);
  trainer.playUntil(deals);
  return trainer.network;
}

it('gives the same weights from the same seed', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => packWeights(train(seed, 100).weights));
  expect([first === again, first === other]).toEqual([true, false]);
});

it('learns to beat the casual bot from nothing', async () => {
  const bots = [planner(train(1, 3000), { ...EXPERT, width: 2, endingBoards: 0 }), casual];
  const [learned] = await compareBots({ bots, rules: presetRules('bicycle'), games: 200, seed: 1 });
  expect(learned.share).toBeGreaterThan(0.65);
});
