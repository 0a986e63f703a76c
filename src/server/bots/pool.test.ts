import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../random/seeded.ts';
import { LEVELS } from '../../record/players.ts';
import { firstDeal } from '../../rules/dealing.ts';
import { shuffledDeck } from '../../rules/deck.ts';
import { presetRules } from '../../rules/options.ts';
import { applyMoves } from '../../rules/play.ts';
import { type SeatView, viewOf } from '../../rules/view.ts';
import { BotPool } from './pool.ts';

const rules = presetRules('classic');
const deal = firstDeal(rules, 2, shuffledDeck(rules, seededRandom(1)));
const view = viewOf(deal, 0);

test('every level answers from a thread with one whole turn, also after a bot has failed', async () => {
  const pool = new BotPool();
  onTestFinished(() => pool.close());
  await expect(pool.think({ level: 'casual', view: {} as SeatView })).rejects.toThrow();
  const plans = await Promise.all(LEVELS.map((level) => pool.think({ level, view })));
  expect(plans.map((plan) => applyMoves(deal, plan).turns.length)).toEqual(LEVELS.map(() => 1));
});

test('closing does not wait for a bot', async () => {
  const pool = new BotPool();
  const thinking = expect(pool.think({ level: 'expert', view })).rejects.toThrow('stopped');
  await pool.close();
  await thinking;
});
