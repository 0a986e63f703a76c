import { LEVELS, type Level } from '../record/players.ts';
import type { Bot } from './bot.ts';
import { casual } from './casual.ts';
import { beginner, improver, learner } from './overlooking.ts';
import type { PlanningLevel } from './planning-levels.ts';
import { steady } from './steady.ts';

const PLAIN_BOTS: Record<Exclude<Level, PlanningLevel>, Bot> = { beginner, learner, improver, casual, steady };

function isPlain(level: Level): level is keyof typeof PLAIN_BOTS {
  return level in PLAIN_BOTS;
}

/** The bot of a level. Asynchronous, so that a level may load what only it needs. */
export async function loadBot(level: Level): Promise<Bot> {
  if (!LEVELS.includes(level)) throw new RangeError(`"${level}" is not a level (${LEVELS.join(', ')})`);
  return isPlain(level) ? PLAIN_BOTS[level] : (await import('./planning-levels.ts')).loadPlanningBot(level);
}
