import { Command, Option } from 'commander';
import { wholeNumber } from '../src/cli/flags.ts';
import { runOf, STAGES } from './league.ts';
import { coreMinutes, trainWithProgress } from './train-with-progress.ts';
import { loadCheckpoint, saveCheckpoint, saveShipped } from './weights-file.ts';

const ALL_DEALS = STAGES.reduce((sum, stage) => sum + stage.deals, 0);

const { seed, deals, only } = new Command('npm run train --')
  .description("Rebuild the bots' weights and the checkpoints, by league play from the first release's network")
  .option('--seed <n>', 'the shipped weights come from the default', wholeNumber(0, 2 ** 31), 1)
  .option('--deals <n>', 'how many deals to play, shared among the stages', wholeNumber(1, 1e9), ALL_DEALS)
  .addOption(
    new Option('--only <stages...>', 'run these alone, from the checkpoints').choices(STAGES.map(({ name }) => name)),
  )
  .addHelpText('after', '\nExample:\n  npm run train -- --seed 2 --deals 100000')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ seed: number; deals: number; only?: string[] }>();

for (const [index, stage] of STAGES.entries()) {
  if (only && !only.includes(stage.name)) continue;
  const scaled = { ...stage, deals: Math.ceil((stage.deals * deals) / ALL_DEALS) };
  const network = await trainWithProgress(stage.name, runOf(scaled, 100 * seed + index, loadCheckpoint));
  if (stage === STAGES.at(-1)) saveShipped(network);
  else saveCheckpoint(stage.name, network);
  console.log(`Wrote ${stage.name} after ${coreMinutes()} core-minutes.`);
}
