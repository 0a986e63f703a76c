import { Command } from 'commander';
import type { Bot } from '../src/bots/bot.ts';
import { casual } from '../src/bots/casual.ts';
import { loadBot } from '../src/bots/levels.ts';
import { playDeal } from '../src/bots/play-deal.ts';
import { wholeNumber } from '../src/cli/flags.ts';
import { dailyDeal } from '../src/coach/daily/daily.ts';
import { addDays } from '../src/coach/daily/days.ts';
import { type DailyResult, dailyResult } from '../src/coach/daily/result.ts';
import { CHOSEN_DAYS, FIRST_CHOSEN_DAY } from '../src/coach/daily/schedule.ts';
import { seededRandom } from '../src/random/seeded.ts';
import { firstDeal } from '../src/rules/dealing.ts';
import { firstLegalMoves } from '../training/stand-ins.ts';

const { tries, seed } = new Command('npm run bench:daily --')
  .description('Measure how long the chosen daily deals last, and how often they are won')
  .option('--tries <n>', 'plays of each deal by a player who plays whatever fits', wholeNumber(1, 1000), 6)
  .option('--seed <n>', 'the seed of the play', wholeNumber(0, 2 ** 32), 2)
  .addHelpText('after', '\nExample:\n  npm run bench:daily -- --tries 20')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ tries: number; seed: number }>();

const random = seededRandom(seed);
const days = Array.from({ length: CHOSEN_DAYS }, (_, index) => dailyDeal(addDays(FIRST_CHOSEN_DAY, index)));

console.log(
  '| Opponent | Days | Won by playing whatever fits, % | Mean turns | Under 5 turns, % | Fewest turns by the first legal move |',
);
for (const level of new Set(days.map(({ opponent }) => opponent))) {
  const opponent = await loadBot(level);
  const own = days.filter((day) => day.opponent === level);
  const resultsOf = (player: Bot): DailyResult[] =>
    own.flatMap(
      ({ rules, deck }) => dailyResult(playDeal(firstDeal(rules, 2, deck), [player, opponent], random)) ?? [],
    );
  const results = Array.from({ length: tries }, () => resultsOf(casual)).flat();
  const mean = (read: (result: DailyResult) => number): string =>
    (results.reduce((sum, result) => sum + read(result), 0) / results.length).toFixed(1);
  const cells = [
    own.length,
    mean(({ won }) => 100 * Number(won)),
    mean(({ turns }) => turns),
    mean(({ turns }) => 100 * Number(turns < 5)),
    Math.min(...resultsOf(firstLegalMoves).map(({ turns }) => turns)),
  ];
  console.log(`| ${level} | ${cells.join(' | ')} |`);
}
