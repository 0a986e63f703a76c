import { writeFileSync } from 'node:fs';
import { Presets, SingleBar } from 'cli-progress';
import { Command } from 'commander';
import { wholeNumber } from '../src/cli/flags.ts';
import { GRADES } from '../src/coach/puzzles/grade.ts';
import { type Puzzle, printPosition } from '../src/coach/puzzles/puzzle.ts';
import { minePuzzles } from './mine-puzzles-search.ts';

const OUTPUT = new URL('../src/coach/puzzles/puzzles.generated.ts', import.meta.url);

function printCollection(puzzles: readonly Puzzle[], command: string): string {
  const groups = GRADES.flatMap((grade) => [
    `  ${grade}: {`,
    ...puzzles
      .filter((puzzle) => puzzle.group === grade)
      .sort((one, other) => one.hand.length - other.hand.length)
      .map((puzzle) => `    ${puzzle.id}: '${printPosition(puzzle)}',`),
    '  },',
  ]);
  return [`// Written by \`${command}\`.`, 'export const MINED = {', ...groups, '};', ''].join('\n');
}

const { seed, each } = new Command('npm run puzzles --')
  .description('Mine "go out this turn" puzzles from games between bots, and rewrite the shipped collection')
  .option('--seed <n>', 'the seed of the cards and the play', wholeNumber(0, 2 ** 32), 1)
  .option('--each <n>', 'puzzles of each grade', wholeNumber(1, 1000), 60)
  .addHelpText('after', '\nExample:\n  npm run puzzles -- --seed 1 --each 60')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ seed: number; each: number }>();

const bar = new SingleBar({}, Presets.shades_classic);
bar.start(each * GRADES.length, 0);
const puzzles: Puzzle[] = [];
for (const puzzle of minePuzzles(seed, each)) bar.update(puzzles.push(puzzle));
bar.stop();
writeFileSync(OUTPUT, printCollection(puzzles, `npm run puzzles -- --seed ${seed} --each ${each}`));
console.log(`Wrote ${puzzles.length} puzzles to ${OUTPUT.pathname}`);
