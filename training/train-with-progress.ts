import { startProgress } from '../src/arena/progress.ts';
import type { Network } from '../src/bots/value/network.ts';
import { type Run, Trainer } from './trainer.ts';

const STRIDE = 200;

export async function trainWithProgress(name: string, run: Run): Promise<Network> {
  const trainer = new Trainer(run);
  const progress = startProgress(run.deals, `deals of ${name}`);
  while (trainer.played < run.deals) {
    trainer.playUntil(Math.min(run.deals, trainer.played + STRIDE));
    progress.update(trainer.played);
    // The bar is drawn by a timer.
    await new Promise(setImmediate);
  }
  progress.stop();
  return trainer.network;
}

export function coreMinutes(): string {
  return (process.cpuUsage().user / 6e7).toFixed(1);
}
