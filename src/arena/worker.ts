import { loadBot } from '../bots/levels.ts';
import type { Level } from '../record/players.ts';
import { type Entrant, playRounds } from './games.ts';
import { OutsideBot } from './outside-bot.ts';
import { type ArenaOptions, OUTSIDE_PREFIX, type Report, type Task } from './pool.ts';

const options = JSON.parse(process.argv[2]) as ArenaOptions;
const outsiders: OutsideBot[] = [];

async function enter(bot: string, index: number): Promise<Entrant> {
  const name = `Bot ${index + 1} (${bot})`;
  if (!bot.startsWith(OUTSIDE_PREFIX)) return { name, play: await loadBot(bot as Level) };
  const outsider = new OutsideBot(name, bot.slice(OUTSIDE_PREFIX.length), options.timeoutMs);
  // Only now, because a handler makes Ctrl-C wait until the bots that are thinking have finished.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
  outsiders.push(outsider);
  return outsider;
}

// However the run ends, even if the arena itself is killed, no outside program is left behind.
process.on('exit', () => {
  for (const outsider of outsiders) outsider.stop();
});
process.on('disconnect', () => process.exit());
// Another worker may have stopped the run while this one was loading, before anything listened for that.
if (!process.connected) process.exit();

const entrants = Promise.all(options.bots.map(enter));

process.on('message', async ({ first, end }: Task) => {
  let report: Report;
  try {
    report = { tallies: await playRounds(options, await entrants, first, end) };
  } catch (error) {
    report = { failure: error instanceof Error ? error.message : String(error) };
  }
  process.send?.(report, undefined, undefined, () => {});
});
