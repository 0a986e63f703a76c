import { loadBot } from '../bots/levels.ts';
import type { Level } from '../record/players.ts';
import { type Entrant, playRounds } from './games.ts';
import { OutsideBot } from './outside-bot.ts';
import { OUTSIDE_PREFIX, type Task } from './pool.ts';
import type { Tally } from './tally.ts';

let entrants: Promise<Entrant[]> | undefined;
const outsiders: OutsideBot[] = [];

async function enter(bot: string, index: number, timeoutMs: number): Promise<Entrant> {
  const name = `Bot ${index + 1} (${bot})`;
  if (!bot.startsWith(OUTSIDE_PREFIX)) return { name, play: await loadBot(bot as Level) };
  const outsider = new OutsideBot(name, bot.slice(OUTSIDE_PREFIX.length), timeoutMs);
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
// The arena may have been killed while this one was loading, before anything listened for that.
if (!process.connected) process.exit();

export default async function play({ options, first, end }: Task): Promise<Tally[]> {
  entrants ??= Promise.all(options.bots.map((bot, index) => enter(bot, index, options.timeoutMs)));
  return playRounds(options, await entrants, first, end);
}
