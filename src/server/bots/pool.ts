import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Move } from '../../rules/moves.ts';
import type { Question } from './worker.ts';

const MOST_THREADS = 4;
/** With this many tables waiting, bots think briefly rather than hold everyone up. */
const LONG_QUEUE = 20;
const HURRIED_MS = 3;
const PATIENCE_MS = 30_000;

function startWorker(): Worker {
  if (import.meta.url.endsWith('.js')) return new Worker(new URL('./worker.js', import.meta.url));
  // Run from source, a thread needs its own TypeScript loader.
  const source = JSON.stringify(new URL('./worker.ts', import.meta.url));
  return new Worker(`import('tsx/esm/api').then(({ register }) => (register(), import(${source})))`, { eval: true });
}

/** Threads in which bots think, so that no table waits on another's bot. They start when first needed. */
export class BotPool {
  readonly #all = new Set<Worker>();
  readonly #idle: Worker[] = [];
  readonly #waiting: (() => void)[] = [];
  #free = Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1));
  #closed = false;

  /** Rejects if the bot fails or never answers. Its thread is then replaced. */
  async think(question: Question): Promise<Move[]> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await this.#ask(this.#waiting.length < LONG_QUEUE ? question : { ...question, thinkMs: HURRIED_MS });
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#free++;
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#all].map((worker) => this.#retire(worker)));
  }

  async #ask(question: Question): Promise<Move[]> {
    if (this.#closed) throw new Error('The bots have stopped');
    const worker = this.#idle.pop() ?? startWorker();
    this.#all.add(worker);
    const timer = setTimeout(() => this.#retire(worker), PATIENCE_MS);
    try {
      worker.postMessage(question);
      const [moves] = await once(worker, 'message');
      this.#idle.push(worker);
      return moves;
    } catch (error) {
      this.#all.delete(worker);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async #retire(worker: Worker): Promise<void> {
    if (worker.listenerCount('error') > 0) worker.emit('error', new Error('The bot was stopped before it answered'));
    await worker.terminate();
  }
}
