import { type Remote, wrap } from 'comlink';
import type { Tasks } from './thinking.worker.ts';

interface Connection {
  readonly worker: Worker;
  readonly tasks: Remote<Tasks>;
  readonly broken: Promise<never>;
  running: number;
}

let connection: Connection | null = null;

function connect(): Connection {
  const worker = new Worker(new URL('./thinking.worker.ts', import.meta.url), { type: 'module' });
  // Without this, a worker that fails to load would leave its callers waiting for ever.
  const broken = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new Error('The thinking worker could not be loaded')));
  });
  return { worker, tasks: wrap<Tasks>(worker), broken, running: 0 };
}

/** Runs a task off the page's thread. After a failure the next call gets a new worker, which fetches its code again. */
export async function inWorker<Value>(run: (tasks: Remote<Tasks>) => Promise<Value>): Promise<Value> {
  connection ??= connect();
  const used = connection;
  used.running++;
  try {
    return await Promise.race([run(used.tasks), used.broken]);
  } catch (error) {
    if (connection === used) connection = null;
    throw error;
  } finally {
    used.running--;
    if (connection !== used && used.running === 0) used.worker.terminate();
  }
}
