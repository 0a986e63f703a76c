import type { Database } from './schema.ts';

export type Write = (db: Database) => Promise<boolean>;

/** A flush costs more than the moves in it, so a busy server trades this much delay for far fewer of them. */
const GATHER_MS = 15;

interface Waiting {
  readonly write: Write;
  resolve(done: boolean): void;
  reject(error: unknown): void;
}

/**
 * Runs all the writes that arrive in one turn of the event loop in one transaction, so they share one flush to disk.
 * None is answered before that commit. Once writes begin to coincide, it waits a moment to gather more.
 */
export function groupCommits(db: Database): (write: Write) => Promise<boolean> {
  let waiting: Waiting[] = [];
  let busy = false;

  async function commit(group: readonly Waiting[]): Promise<void> {
    try {
      const results = await db.transaction().execute(async (transaction) => {
        const done: boolean[] = [];
        for (const { write } of group) done.push(await write(transaction));
        return done;
      });
      for (const [index, { resolve }] of group.entries()) resolve(results[index]);
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
  }

  function flush(): void {
    const group = waiting;
    waiting = [];
    busy = group.length > 1;
    void commit(group);
  }

  return (write) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ write, resolve, reject }) > 1) return;
      if (busy) setTimeout(flush, GATHER_MS);
      else setImmediate(flush);
    });
}
