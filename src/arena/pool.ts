import { extname } from 'node:path';
import { Tinypool } from 'tinypool';
import { type Contest, roundCount } from './games.ts';
import { addTally, emptyTally, type Standing, standingOf, type Tally } from './tally.ts';

export const OUTSIDE_PREFIX = 'exec:';

export interface ArenaOptions extends Contest {
  /** For each seat, a level or `exec:COMMAND`. */
  readonly bots: readonly string[];
  /** How many processes play at once. */
  readonly jobs: number;
  /** How long an outside bot may take over a turn. */
  readonly timeoutMs: number;
}

/** The rounds from `first` up to `end`. */
export interface Task {
  readonly options: ArenaOptions;
  readonly first: number;
  readonly end: number;
}

/** Enough to keep every process busy to the end, and the progress bar moving. */
const TASKS_PER_JOB = 50;
const MAX_ROUNDS_PER_TASK = 50;

/** Processes and not threads, so that each can end its outside programs even if the arena is killed. */
function startPool(size: number): Tinypool {
  const extension = extname(import.meta.url);
  return new Tinypool({
    filename: new URL(`./worker${extension}`, import.meta.url).href,
    execArgv: extension === '.ts' ? ['--import', 'tsx'] : [],
    runtime: 'child_process',
    minThreads: size,
    maxThreads: size,
  });
}

/** Plays a contest on several processes. With levels and no time limit, their number does not change the result. */
export async function runArena(options: ArenaOptions, onProgress: (games: number) => void): Promise<Standing[]> {
  const rounds = roundCount(options, options.bots.length);
  const step = Math.min(MAX_ROUNDS_PER_TASK, Math.ceil(rounds / (options.jobs * TASKS_PER_JOB)));
  const totals = options.bots.map(emptyTally);
  const jobs = Math.min(options.jobs, rounds);
  const pool = startPool(jobs);
  let next = 0;

  // Tasks are made as they are needed, because a long run has millions.
  async function feed(): Promise<void> {
    while (next < rounds) {
      const first = next;
      next = Math.min(rounds, first + step);
      const tallies: Tally[] = await pool.run({ options, first, end: next } satisfies Task);
      for (const [index, tally] of tallies.entries()) addTally(totals[index], tally);
      onProgress(totals[0].games);
    }
  }

  try {
    await Promise.all(Array.from({ length: jobs }, feed));
  } catch (cause) {
    // An error comes from another process as a plain object.
    throw new Error((cause as { message: string }).message, { cause });
  } finally {
    next = rounds;
    await pool.destroy();
  }
  return totals.map(standingOf);
}
