import { Command } from 'commander';
import { startProgress } from '../src/arena/progress.ts';
import { wholeNumber } from '../src/cli/flags.ts';
import { Trainer } from './trainer.ts';
import { saveCheckpoint, saveShipped } from './weights-file.ts';

const DEALS = 1_700_000;
const CHECKPOINTS = [20_000, 200_000, 1_000_000];
const STRIDE = 1000;

const { seed, deals } = new Command('npm run train --')
  .description('Rebuild the weights of the strong and expert bots, and the checkpoints, by self-play')
  .option('--seed <n>', 'the shipped weights come from the default', wholeNumber(0, 2 ** 31), 1)
  .option('--deals <n>', 'how many deals to play', wholeNumber(1, 1e9), DEALS)
  .addHelpText('after', '\nExample:\n  npm run train -- --seed 2 --deals 100000')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ seed: number; deals: number }>();

const trainer = new Trainer(seed, deals);
const progress = startProgress(deals, 'deals');
while (trainer.played < deals) {
  trainer.playUntil(Math.min(deals, trainer.played + STRIDE));
  if (CHECKPOINTS.includes(trainer.played)) saveCheckpoint(trainer.network, trainer.played);
  progress.update(trainer.played);
  // The bar is drawn by a timer.
  await new Promise(setImmediate);
}
progress.stop();
saveShipped(trainer.network);
console.log(`Wrote the weights after ${deals} deals and ${Math.round(process.cpuUsage().user / 6e7)} core-minutes.`);
