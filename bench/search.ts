// How fast the compact position plays greedy two-player deals, beside the checked engine in the same run.
import { casual } from '../src/bots/casual.ts';
import { encodeDeck } from '../src/bots/compact/convert.ts';
import { fastRandom, shuffleInPlace } from '../src/bots/compact/fast-random.ts';
import { Game } from '../src/bots/compact/game.ts';
import { playGreedyTurn } from '../src/bots/compact/greedy.ts';
import { playDeal } from '../src/bots/play-deal.ts';
import { firstDeal } from '../src/rules/dealing.ts';
import { orderedDeck, shuffledDeck } from '../src/rules/deck.ts';
import { presetRules } from '../src/rules/options.ts';

const rules = presetRules('bicycle');
const random = fastRandom(1);
const game = new Game();
const deck = encodeDeck(orderedDeck(rules));

/** Each returns how many turns the deal took. */
function compactDeal(): number {
  shuffleInPlace(deck, random);
  game.deal(rules, 2, 0, deck);
  let turns = 0;
  for (; !game.isOver; turns++) playGreedyTurn(game, random);
  return turns;
}

function engineDeal(): number {
  return playDeal(firstDeal(rules, 2, shuffledDeck(rules, random)), [casual, casual], random).turns.length;
}

function measure(name: string, play: () => number, deals: number): number {
  for (let warmUp = 0; warmUp < deals / 5; warmUp++) play();
  const start = performance.now();
  let turns = 0;
  for (let deal = 0; deal < deals; deal++) turns += play();
  const rate = deals / ((performance.now() - start) / 1000);
  console.log(`${name}: ${Math.round(rate)} deals a second, ${(turns / deals).toFixed(1)} turns a deal`);
  return rate;
}

const ratio = measure('Compact position', compactDeal, 300_000) / measure('Checked engine', engineDeal, 2000);
console.log(`The compact position is ${Math.round(ratio)} times as fast.`);
