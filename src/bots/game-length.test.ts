import { expect, test } from 'vitest';
import { seededRandom } from '../random/seeded.ts';
import { parseRules } from '../record/rules-text.ts';
import { firstDeal, nextDeal } from '../rules/dealing.ts';
import { shuffledDeck } from '../rules/deck.ts';
import { casual } from './casual.ts';
import { measureGame } from './game-length.ts';
import { playDeal } from './play-deal.ts';

function measure(rules, players) {
  const work = measureGame(rules, players);
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

test.each([
  ['bicycle', 1],
  ['classic target=0 deals=5', 5],
])('%s has exactly its %i deals', (rules, deals) => {
  expect(measure(parseRules(rules).value, 3).deals).toBe(deals);
});

test.each([
  ['classic', 2],
  ['classic scoring=pips', 4],
  ['boxed', 3],
])('%s for %i is within a quarter of the turns of whole matches', (text, players) => {
  const rules = parseRules(text).value;
  const random = seededRandom(2);
  const play = (deal) => playDeal(deal, Array(players).fill(casual), random);
  let matches = 0;
  let turns = 0;
  for (; turns < 4000; matches++) {
    let deal = play(firstDeal(rules, players, shuffledDeck(rules, random)));
    for (turns += deal.turns.length; deal.phase === 'deal-over'; turns += deal.turns.length) {
      deal = play(nextDeal(deal, shuffledDeck(rules, random)));
    }
  }
  expect(Math.abs(measure(rules, players).turns / (turns / matches) - 1)).toBeLessThan(0.25);
});
