// How long the expert takes over a turn, in real deals and in the widest positions.
import { emptyTally, noteThinking, thinkingOf } from '../src/arena/tally.ts';
import type { Bot } from '../src/bots/bot.ts';
import { loadBot } from '../src/bots/levels.ts';
import { playDeal } from '../src/bots/play-deal.ts';
import { findWayOut } from '../src/bots/search/way-out.ts';
import { seededRandom } from '../src/random/seeded.ts';
import { firstDeal } from '../src/rules/dealing.ts';
import { shuffledDeck } from '../src/rules/deck.ts';
import { presetRules, type Rules } from '../src/rules/options.ts';
import { EMPTY_PILES } from '../src/rules/piles.ts';
import { viewOf } from '../src/rules/view.ts';

const WIDE_HAND = 25;
const expert = await loadBot('expert');
const random = seededRandom(1);

type Trial = (bot: Bot) => void;

function selfPlay(rules: Rules, players: number): Trial {
  return (bot) => playDeal(firstDeal(rules, players, shuffledDeck(rules, random)), Array(players).fill(bot), random);
}

/** A hand of 25 with every pile empty. Hands that can go out are dealt again, since those are answered at once. */
function wideHand(rules: Rules): Trial {
  return (bot) => {
    const deck = shuffledDeck(rules, random);
    const view = {
      ...viewOf(firstDeal(rules, 2, deck), 0),
      hand: deck.slice(0, WIDE_HAND),
      piles: EMPTY_PILES,
      handSizes: [WIDE_HAND, rules.hand],
      stock: deck.length - WIDE_HAND - rules.hand,
    };
    if (findWayOut(view)) wideHand(rules)(bot);
    else bot(view, { random });
  };
}

const TRIALS: [name: string, trial: Trial, repeats: number][] = [
  ['2 experts, `classic`', selfPlay(presetRules('classic'), 2), 50],
  ['4 experts, `classic`', selfPlay(presetRules('classic'), 4), 50],
  ['25 cards, all piles empty', wideHand(presetRules('classic')), 200],
  ['The same, `jokers=2`', wideHand(presetRules('classic', { jokers: 2 })), 200],
  ['The same, `corner-build=suit`', wideHand(presetRules('classic', { 'corner-build': 'suit' })), 200],
  ['The same, both', wideHand(presetRules('classic', { jokers: 2, 'corner-build': 'suit' })), 100],
];

function time(trial: Trial, repeats: number, thinkMs?: number): string {
  const tally = emptyTally();
  const timed: Bot = (view) => {
    const start = performance.now();
    const moves = expert(view, { random, thinkMs });
    noteThinking(tally, performance.now() - start);
    return moves;
  };
  for (let repeat = 0; repeat < repeats; repeat++) trial(timed);
  const { mean, p99, max } = thinkingOf(tally);
  return [mean, p99, max].map((ms) => ms.toFixed(1)).join(' / ');
}

console.log('Milliseconds for a turn: mean / 99th percentile / longest\n');
console.log('| Position | Default | `--think-ms 10` |\n| --- | --- | --- |');
for (const [name, trial, repeats] of TRIALS) {
  console.log(`| ${name} | ${time(trial, repeats)} | ${time(trial, repeats, 10)} |`);
}
