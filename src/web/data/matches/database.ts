import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type Change, type Summary, summaryOf } from './entry.ts';

interface Schema extends DBSchema {
  matches: { key: string; value: Change; indexes: { state: string } };
  /** Apart from the records, so that a list reads none of them. */
  summaries: { key: string; value: Summary; indexes: { playedAt: number } };
}

type Database = IDBPDatabase<Schema>;

const NAME = 'kings-corner';
/** Each batch is unpacked in a task of its own, which keeps the page answering. */
const BATCH = 1000;

/** Step N takes the database from version N to N + 1. Add to the list; never change a step. */
const MIGRATIONS: readonly ((database: Database) => void)[] = [
  (database): void => {
    database.createObjectStore('matches', { keyPath: 'id' }).createIndex('state', 'entry.state');
    database.createObjectStore('summaries', { keyPath: 'id' }).createIndex('playedAt', 'playedAt');
  },
];

let connection: Promise<Database> | null = null;

/** The next use connects again. */
export function disconnect(): void {
  void connection?.then((database) => database.close()).catch(() => null);
  connection = null;
}

/** Null if the database is blocked, full, or a later release's. */
async function attempt<Value>(work: (database: Database) => Promise<Value>): Promise<Value | null> {
  try {
    connection ??= openDB<Schema>(NAME, MIGRATIONS.length, {
      upgrade(database, version): void {
        for (const step of MIGRATIONS.slice(version)) step(database);
      },
      // A later release in another tab cannot upgrade while this one holds on.
      blocking: disconnect,
      terminated: disconnect,
    });
    return await work(await connection);
  } catch {
    disconnect();
    return null;
  }
}

/** Writes all of the changes or none. One that has been overtaken is skipped. */
export async function writeChanges(changes: readonly Change[], durability: IDBTransactionDurability): Promise<boolean> {
  const written = await attempt(async (database) => {
    const transaction = database.transaction(['matches', 'summaries'], 'readwrite', { durability });
    const [matches, summaries] = [transaction.objectStore('matches'), transaction.objectStore('summaries')];
    async function write(change: Change): Promise<void> {
      const { id, revision, entry } = change;
      if (((await matches.get(id))?.revision ?? 0) > revision) return;
      await matches.put(change);
      await (entry ? summaries.put(summaryOf(entry)) : summaries.delete(id));
    }
    return Promise.all([transaction.done, ...changes.map(write)]).catch((error) => {
      // A request that fails aborts the transaction by itself, but one that throws does not.
      if (!transaction.error) transaction.abort();
      throw error;
    });
  });
  return written !== null;
}

export async function readChange(id: string): Promise<Change | null> {
  return (await attempt((database) => database.get('matches', id))) ?? null;
}

export async function readUnderWay(): Promise<Change[]> {
  return (await attempt((database) => database.getAllFromIndex('matches', 'state', 'under-way'))) ?? [];
}

/** Those of deleted matches too. */
export async function readIds(): Promise<string[]> {
  return (await attempt((database) => database.getAllKeys('matches'))) ?? [];
}

export function readAllChanges(): Promise<Change[] | null> {
  return attempt((database) => database.getAll('matches'));
}

export async function readLatestSummaries(count: number): Promise<Summary[]> {
  const latest: Summary[] = [];
  await attempt(async (database) => {
    for await (const { value } of database.transaction('summaries').store.index('playedAt').iterate(null, 'prev')) {
      if (latest.push(value) === count) break;
    }
  });
  return latest;
}

export async function readAllSummaries(): Promise<Summary[]> {
  const all: Summary[] = [];
  await attempt(async (database) => {
    const { store } = database.transaction('summaries');
    let batch = await store.getAll(null, BATCH);
    while (batch.length > 0) {
      all.push(...batch);
      batch = await store.getAll(IDBKeyRange.lowerBound(all[all.length - 1].id, true), BATCH);
    }
  });
  return all;
}
