import { randomBytes } from 'node:crypto';
import type { Store } from '../storage/store.ts';
import type { Timing } from '../timing.ts';

const BEATS_A_LIFE = 4;

/** Which server processes are alive, by the signs of life that they leave in the database. */
export class Processes {
  readonly ownId = randomBytes(6).toString('hex');
  readonly #store: Store;
  readonly #timing: Timing;
  #living = new Set<string>();
  #silentSince = 0;
  #beat = { at: 0, done: Promise.resolve() };

  constructor(store: Store, timing: Timing) {
    this.#store = store;
    this.#timing = timing;
  }

  /** Leaves a sign of life unless there is a recent one. Rejects if the database took no write. */
  beat(): Promise<void> {
    const at = Date.now();
    if (at - this.#beat.at >= this.#timing.processDeath / BEATS_A_LIFE) {
      this.#beat = { at, done: this.#store.noteProcess(this.ownId, at) };
    }
    return this.#beat.done;
  }

  async refresh(): Promise<void> {
    const since = Date.now() - this.#timing.processDeath;
    this.#living = new Set(await this.#store.processesSeenSince(since));
    this.#silentSince = since;
  }

  /** `lastSign` is when the process was last known to write, which covers one that is newer than our list. */
  hasDied(id: string, lastSign: number): boolean {
    return lastSign < this.#silentSince && !this.#living.has(id);
  }
}
