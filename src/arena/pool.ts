import { type ChildProcess, fork } from 'node:child_process';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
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

export interface Task {
  readonly first: number;
  readonly end: number;
}

export type Report = { readonly tallies: Tally[] } | { readonly failure: string };

/** Enough to keep every process busy to the end, and the progress bar moving. */
const TASKS_PER_JOB = 50;
const MAX_ROUNDS_PER_TASK = 50;

function startWorker(options: ArenaOptions): ChildProcess {
  const extension = extname(import.meta.url);
  const script = fileURLToPath(new URL(`./worker${extension}`, import.meta.url));
  return fork(script, [JSON.stringify(options)], { execArgv: extension === '.ts' ? ['--import', 'tsx'] : [] });
}

function perform(worker: ChildProcess, task: Task): Promise<Tally[]> {
  return new Promise((resolve, reject) => {
    const onLoss = (): void => reject(new Error('A process of the arena stopped before its games were played'));
    worker.once('exit', onLoss).once('error', onLoss);
    worker.once('message', (report: Report) => {
      worker.off('exit', onLoss).off('error', onLoss);
      if ('failure' in report) reject(new Error(report.failure));
      else resolve(report.tallies);
    });
    worker.send(task);
  });
}

/** Plays a contest on several processes. With levels and no time limit, their number does not change the result. */
export async function runArena(options: ArenaOptions, onProgress: (games: number) => void): Promise<Standing[]> {
  const rounds = roundCount(options, options.bots.length);
  const step = Math.min(MAX_ROUNDS_PER_TASK, Math.ceil(rounds / (options.jobs * TASKS_PER_JOB)));
  const totals = options.bots.map(emptyTally);
  const workers = Array.from({ length: Math.min(options.jobs, rounds) }, () => startWorker(options));
  let next = 0;

  async function work(worker: ChildProcess): Promise<void> {
    while (next < rounds) {
      const first = next;
      next = Math.min(rounds, first + step);
      const tallies = await perform(worker, { first, end: next });
      for (const [index, tally] of tallies.entries()) addTally(totals[index], tally);
      onProgress(totals[0].games);
    }
  }

  try {
    await Promise.all(workers.map(work));
  } finally {
    next = rounds;
    for (const worker of workers) if (worker.connected) worker.disconnect();
  }
  return totals.map(standingOf);
}
