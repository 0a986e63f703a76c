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
  await expect(pool.think('casual', {} as SeatView, 'home')).rejects.toThrow();
  const plans = await Promise.all(LEVELS.map((level) => pool.think(level, view, 'home')));
  expect(plans.map((plan) => applyMoves(deal, plan).turns.length)).toEqual(LEVELS.map(() => 1));
});

test('closing does not wait for a bot', async () => {
  const pool = new BotPool();
  const thinking = expect(pool.think('expert', view, 'home')).rejects.toThrow('Terminating');
  await pool.close();
  await thinking;
});

test("one owner's experts hold up neither a quick bot nor another owner's expert", async () => {
  const pool = new BotPool();
  onTestFinished(() => pool.close());
  const crowded = viewOf(firstDeal(rules, 6, shuffledDeck(rules, seededRandom(1))), 0);
  await Promise.all([pool.think('beginner', view, 'warm'), pool.think('expert', view, 'warm')]);
  let answered = 0;
  for (let turn = 0; turn < 300; turn++)
    pool.think('expert', crowded, 'flood').then(
      () => answered++,
      () => {},
    );
  const answeredBefore = (level, owner) => pool.think(level, view, owner).then(() => answered);
  const waits = await Promise.all([answeredBefore('beginner', 'flood'), answeredBefore('expert', 'family')]);
  expect(Math.max(...waits)).toBeLessThan(150);
});
