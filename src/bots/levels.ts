import type { Level } from '../record/players.ts';
import type { Bot } from './bot.ts';
import { casual } from './casual.ts';

/** The bot of a level. Asynchronous, so that a level may load what only it needs. */
export async function loadBot(_level: Level): Promise<Bot> {
  return casual;
}
