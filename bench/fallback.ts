// How the expert plays when a rule is unknown to the compact position. `npm run bench:fallback`
import { compareBots } from '../src/arena/local.ts';
import { describeShare } from '../src/arena/tally.ts';
import type { Bot } from '../src/bots/bot.ts';
import { casual } from '../src/bots/casual.ts';
import { searchWayOut } from '../src/bots/fallback/way-out.ts';
import { loadBot } from '../src/bots/levels.ts';
import { findWayOut } from '../src/bots/search/way-out.ts';
import { presetRules, type Rules } from '../src/rules/options.ts';

const SEED = 2026;
const TABLES = [
  { players: 2, games: 300 },
  { players: 4, games: 600 },
];

const expert = await loadBot('expert');
const waysOut = { there: 0, found: 0 };

/** The option is spent once the cards are dealt, so an unknown value of it changes nothing but the search. */
const fallback: Bot = (view, thinking) => {
  if (findWayOut(view)) {
    waysOut.there++;
    if (searchWayOut(view)) waysOut.found++;
  }
  const rules = { ...view.rules, 'dealt-king': 'unknown' as Rules['dealt-king'] };
  return expert({ ...view, rules }, thinking);
};

console.log('| Players | Deals | Wins against `casual` (95% interval) | ms a turn | 99th percentile |');
console.log('| --- | --- | --- | --- | --- |');
for (const { players, games } of TABLES) {
  const bots = [fallback, ...Array<Bot>(players - 1).fill(casual)];
  const [standing] = await compareBots({ bots, rules: presetRules('bicycle'), games, seed: SEED });
  const { mean, p99 } = standing.thinkMs;
  console.log(`| ${players} | ${games} | ${describeShare(standing)} | ${mean.toFixed(0)} | ${p99.toFixed(0)} |`);
}
console.log(`\nThe search over the engine alone found ${waysOut.found} of ${waysOut.there} ways out.`);
