/** Runs a few jobs at a time, taking one from each owner in turn, so that nobody's backlog holds up anyone else. */
export class FairQueue {
  /** A Map keeps the order of insertion, which is the order of turns. */
  readonly #waiting = new Map<string, (() => void)[]>();
  #free: number;

  constructor(concurrency: number) {
    this.#free = concurrency;
  }

  /** The job is told the backlog that is its to mind: its owner's other jobs, and one of every other owner. */
  async run<Value>(owner: string, job: (backlog: number) => Promise<Value>): Promise<Value> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((start) => this.#waiting.set(owner, [...(this.#waiting.get(owner) ?? []), start]));
    try {
      return await job(this.#waiting.size + (this.#waiting.get(owner)?.length ?? 1) - 1);
    } finally {
      this.#startNext();
    }
  }

  #startNext(): void {
    const [next] = this.#waiting;
    if (!next) return void this.#free++;
    const [owner, [start, ...later]] = next;
    this.#waiting.delete(owner);
    if (later.length > 0) this.#waiting.set(owner, later);
    start();
  }
}
