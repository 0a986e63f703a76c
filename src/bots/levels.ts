import { LEVELS, type Level } from '../record/players.ts';
import type { Bot } from './bot.ts';
import { casual } from './casual.ts';
import { beginner, improver, learner } from './overlooking.ts';
import { EXPERT, planner, STRONG, type Style } from './planner.ts';
import { steady } from './steady.ts';
import { loadNetwork } from './value/weights.ts';

/** The levels that use the network differ in one human failing: the urge to be rid of cards now. */
const LADDER: Record<Level, Bot | Style> = {
  beginner,
  learner,
  improver,
  casual,
  steady,
  clever: { ...STRONG, width: 1, impatience: 0.2 },
  strong: STRONG,
  veteran: { ...STRONG, impatience: 0.025 },
  expert: EXPERT,
};

/** The bot of a level. Asynchronous, so that a level may load what only it needs. */
export async function loadBot(level: Level): Promise<Bot> {
  if (!LEVELS.includes(level)) throw new RangeError(`"${level}" is not a level (${LEVELS.join(', ')})`);
  const player = LADDER[level];
  return typeof player === 'function' ? player : planner(await loadNetwork(), player);
}
