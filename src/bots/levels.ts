import { LEVELS, type Level } from '../record/players.ts';
import { beginner } from './beginner.ts';
import type { Bot } from './bot.ts';
import { casual } from './casual.ts';
import { EXPERT, planner, STRONG } from './planner.ts';
import { loadNetwork } from './value/weights.ts';

/** The bot of a level. Asynchronous, so that a level may load what only it needs. */
export async function loadBot(level: Level): Promise<Bot> {
  if (!LEVELS.includes(level)) throw new RangeError(`"${level}" is not a level (${LEVELS.join(', ')})`);
  if (level === 'beginner') return beginner;
  if (level === 'casual') return casual;
  return planner(await loadNetwork(), level === 'expert' ? EXPERT : STRONG);
}
