// Plays each level against `casual` and against the level below it, and writes the ratings that fit the results.
import { writeFileSync } from 'node:fs';
import { compareBots } from '../src/arena/local.ts';
import { describeShare } from '../src/arena/tally.ts';
import { loadBot } from '../src/bots/levels.ts';
import { LEVELS, type Level } from '../src/record/players.ts';
import { presetRules } from '../src/rules/options.ts';
import { fitRatings, type Pairing } from './fit-ratings.ts';

const SEED = 2026;
const GAMES = 2000;
/** The expert's search makes its deals slow. */
const EXPERT_GAMES = 600;
const CASUAL_RATING = 1000;
const GENERATED = new URL('../src/bots/ratings.generated.ts', import.meta.url);

const pairings: Pairing<Level>[] = [];
const described = new Map<string, string>();

async function play(...players: [Level, Level]): Promise<string> {
  const known = described.get(players.join());
  if (known) return known;
  const games = players.includes('expert') ? EXPERT_GAMES : GAMES;
  const bots = await Promise.all(players.map(loadBot));
  const standings = await compareBots({ bots, rules: presetRules('bicycle'), games, seed: SEED });
  pairings.push({ players, games, share: standings[0].share });
  described.set(players.join(), describeShare(standings[0]));
  described.set(players.toReversed().join(), describeShare(standings[1]));
  return describeShare(standings[0]);
}

const rows: string[] = [];
for (const [step, level] of LEVELS.entries()) {
  const casualWins = level === 'casual' ? '50%' : await play('casual', level);
  rows.push(`${casualWins} | ${step > 0 ? await play(level, LEVELS[step - 1]) : ''}`);
}
const fitted = fitRatings(pairings, 'casual');
const ratings = LEVELS.map((level) => Math.round(CASUAL_RATING + fitted[level]));

console.log(
  '| Level | Rating | `casual` wins against it | It wins against the level below |\n| --- | --- | --- | --- |',
);
for (const [step, level] of LEVELS.entries()) console.log(`| \`${level}\` | ${ratings[step]} | ${rows[step]} |`);
const fields = LEVELS.map((level, step) => `  ${level}: ${ratings[step]},\n`).join('');
writeFileSync(GENERATED, `// Written by \`npm run bench:ladder\`.\nexport const MEASURED_RATINGS = {\n${fields}};\n`);
