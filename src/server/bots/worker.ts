import { parentPort } from 'node:worker_threads';
import { loadBot } from '../../bots/levels.ts';
import { secureRandom } from '../../random/secure.ts';
import { seededRandom } from '../../random/seeded.ts';
import type { Level } from '../../record/players.ts';
import type { SeatView } from '../../rules/view.ts';

export interface Question {
  readonly level: Level;
  readonly view: SeatView;
  readonly thinkMs?: number;
}

// A bot that throws ends the thread, which is how the pool hears of it.
parentPort?.on('message', async ({ level, view, thinkMs }: Question) => {
  const bot = await loadBot(level);
  parentPort?.postMessage(bot(view, { random: seededRandom(secureRandom(2 ** 32)), thinkMs }));
});
