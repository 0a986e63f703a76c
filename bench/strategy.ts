import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { wholeNumber } from '../src/cli/flags.ts';
import {
  type ByTable,
  CONTESTS,
  type Estimate,
  type Findings,
  LENGTH_NAMES,
  TABLE_SIZES,
  TIP_NAMES,
  verdictOf,
} from '../src/coach/strategy.ts';
import { type Effort, testLead, testLength, testTip } from './strategy-tips.ts';

const OUTPUT = new URL('../src/coach/strategy.generated.ts', import.meta.url);

const { write, ...effort } = new Command('npm run bench:strategy --')
  .description("Test the traditional tips, the leader's advantage and what changes the length of a deal")
  .option('--deals <n>', 'single deals for each figure', wholeNumber(4, 10_000_000), 6000)
  .option('--matches <n>', 'matches to 25 for each figure', wholeNumber(4, 1_000_000), 1000)
  .option('--seed <n>', 'the seed of the cards', wholeNumber(0, 2 ** 32), 1)
  .option('--write', 'put the figures on the strategy page')
  .addHelpText('after', '\nExample:\n  npm run bench:strategy -- --deals 400 --matches 40')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<Effort & { write?: boolean }>();

function figure({ mean, margin }: Estimate, scale: number): string {
  return `${(scale * mean).toFixed(1)} ± ${(scale * margin).toFixed(1)}`;
}

function printed(name: string, result: ByTable): ByTable {
  const cells = CONTESTS.flatMap((contest) =>
    TABLE_SIZES.map((size) => `${figure(result[contest][size], 100)} ${verdictOf(result[contest][size], size)}`),
  );
  console.log(`| ${name} | ${cells.join(' | ')} |`);
  return result;
}

console.log('| Wins, % | Deals, 2 | Deals, 4 | Matches, 2 | Matches, 4 |');
const tips = {} as Findings['tips'];
for (const name of TIP_NAMES) tips[name] = printed(name, await testTip(name, effort));
const lead = printed('lead', await testLead(effort));

console.log('\n| Table | Turns in a deal |');
const length = {} as Findings['length'];
for (const name of LENGTH_NAMES) {
  length[name] = testLength(name, effort);
  console.log(`| ${name} | ${figure(length[name], 1)} |`);
}

if (write) {
  const findings: Findings = { deals: effort.deals, matches: effort.matches, tips, lead, length };
  const json = JSON.stringify(findings, (_, value) => (typeof value === 'number' ? Number(value.toFixed(5)) : value));
  const head = "// Written by `npm run bench:strategy -- --write`.\nimport type { Findings } from './strategy.ts';";
  writeFileSync(OUTPUT, `${head}\n\nexport const FINDINGS: Findings = ${json};\n`);
}
