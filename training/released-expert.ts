import type { Bot } from '../src/bots/bot.ts';
import { planner } from '../src/bots/planner.ts';
import { RELEASED } from './league.ts';
import { loadCheckpoint } from './weights-file.ts';

/** The expert of the first release, as an opponent to measure against. A test holds it to that release's moves. */
export function releasedExpert(): Bot {
  return planner(loadCheckpoint(RELEASED), {
    width: 12,
    impatience: 0.0002,
    endingBoards: 30_000,
    lookAheadTurns: 600,
  });
}
