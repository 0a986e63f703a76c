import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import { observable } from '../../shared/state/observable.ts';
import { PREFIX, writeRaw } from '../storage/local-storage.ts';
import { type Entry, lastingId, type Summary, summaryOf } from './entry.ts';
import { earnedResults, joinAllResults, joinResults, type MatchResults } from './results.ts';
import { afterWrite, type Checkpoint, changedMoments, WEEK_MS, type Week, weekOf } from './sums.ts';

/** The latest that is known of a match. A deleted one leaves a change without an entry, so that it stays deleted. */
export interface Change extends MatchResults {
  /** When it was made. Of two changes to one match, the higher has the entry that stands, and the results of both stay. */
  readonly revision: number;
  readonly entry: Entry | null;
}

type Row = Omit<Change, 'results'>;

interface Schema extends DBSchema {
  matches: { key: string; value: Row; indexes: { state: string } };
  /** Apart from the records, so that a list reads none of them. */
  summaries: { key: string; value: Summary; indexes: { playedAt: number } };
  results: { key: string; value: MatchResults };
  checkpoint: { key: typeof ONLY_ROW; value: Checkpoint };
  weeks: { key: number; value: Week };
  /** The matches written since paired devices were last told. */
  changed: { key: string; value: { id: string; stamp: number } };
}

export type Database = IDBPDatabase<Schema>;
type Upgrade = IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>;

const NAME = 'kings-corner';
export const ONLY_ROW = 'totals';
/** Each batch is unpacked in a task of its own, which keeps the page answering. */
const BATCH = 1000;
/** Set in localStorage while the library may list one match twice. */
export const DOUBLES_KEY = `${PREFIX}doubles`;

async function* batchesOf<Item extends { readonly id: string }>(store: {
  getAll: (range: IDBKeyRange | null, count: number) => Promise<Item[]>;
}): AsyncGenerator<Item[]> {
  let batch = await store.getAll(null, BATCH);
  while (batch.length > 0) {
    yield batch;
    batch = await store.getAll(IDBKeyRange.lowerBound(batch[batch.length - 1].id, true), BATCH);
  }
}

export async function allOf<Item extends { readonly id: string }>(
  store: Parameters<typeof batchesOf<Item>>[0],
): Promise<Item[]> {
  const all: Item[] = [];
  for await (const batch of batchesOf(store)) all.push(...batch);
  return all;
}

/** Step N takes the database from version N to N + 1. Add to the list; never change a step. */
const MIGRATIONS: readonly ((upgrade: Upgrade) => Promise<void>)[] = [
  async ({ db }): Promise<void> => {
    db.createObjectStore('matches', { keyPath: 'id' }).createIndex('state', 'entry.state');
    db.createObjectStore('summaries', { keyPath: 'id' }).createIndex('playedAt', 'playedAt');
  },
  async (upgrade): Promise<void> => {
    const store = upgrade.db.createObjectStore('results', { keyPath: 'id' });
    const earned: MatchResults[] = [];
    let mayHaveDoubles = false;
    for await (const batch of batchesOf<Row>(upgrade.objectStore('matches'))) {
      for (const { id, entry } of batch) {
        if (entry) earned.push({ id, results: earnedResults(entry) });
        mayHaveDoubles ||= id !== lastingId(id) || entry?.kind === 'imported';
      }
    }
    await Promise.all(joinAllResults(earned).map((results) => store.put(results)));
    if (mayHaveDoubles) writeRaw(DOUBLES_KEY, '');
  },
  async ({ db }): Promise<void> => {
    db.createObjectStore('checkpoint');
    db.createObjectStore('changed', { keyPath: 'id' });
  },
  async (upgrade): Promise<void> => {
    const weeks = upgrade.db.createObjectStore('weeks', { keyPath: 'start' });
    let cursor = await upgrade.objectStore('summaries').index('playedAt').openKeyCursor();
    while (cursor) {
      const start = weekOf(cursor.key);
      [cursor] = await Promise.all([cursor.continue(start + WEEK_MS), weeks.put({ start })]);
    }
  },
];

async function migrate(upgrade: Upgrade, version: number): Promise<void> {
  for (const step of MIGRATIONS.slice(version)) await step(upgrade);
}

/** A request that fails aborts its transaction by itself, but one that throws does not. */
async function allOrNothing(
  transaction: Pick<Upgrade, 'done' | 'error' | 'abort'>,
  work: readonly Promise<unknown>[],
): Promise<void> {
  await Promise.all([transaction.done, ...work]).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
}

let connection: Promise<Database> | null = null;

/** The next use connects again. */
export function disconnect(): void {
  void connection?.then((database) => database.close()).catch(() => null);
  connection = null;
}

async function use<Value>(work: (database: Database) => Promise<Value>): Promise<Value> {
  try {
    connection ??= openDB<Schema>(NAME, MIGRATIONS.length, {
      // An upgrade that is aborted fails the opening, which reports it.
      upgrade: (_, version, __, upgrade) => void allOrNothing(upgrade, [migrate(upgrade, version)]).catch(() => null),
      // A later release in another tab cannot upgrade while this one holds on.
      blocking: disconnect,
      terminated: disconnect,
    });
    return await work(await connection);
  } catch (error) {
    disconnect();
    throw error;
  }
}

/** Whether a read has failed since the library was last loaded. The app then says so, and offers to try again. */
export const isUnreadable = observable(false);

class UnreadableLibrary extends Error {}

/** For `catch`, where a failed read needs no more than the notice that the app shows. */
export function unlessUnreadable(error: unknown): undefined {
  if (!(error instanceof UnreadableLibrary)) throw error;
}

/** Rejects if the database may hold what cannot be read now. `none` is for a browser that allows the game no storage. */
export async function read<Value>(none: Value, work: (database: Database) => Promise<Value>): Promise<Value> {
  try {
    // Safari drops connections, and a new one often works.
    return await use(work).catch(() => use(work));
  } catch (cause) {
    if ((cause as Error).name === 'SecurityError' || !globalThis.indexedDB) return none;
    isUnreadable.set(true);
    throw new UnreadableLibrary('The library of matches cannot be read', { cause });
  }
}

/** For adding rows up and keeping their sum, with no write between the two. */
export function beginSumming<Names extends StoreNames<Schema>[]>(
  database: Database,
  ...names: Names
): IDBPTransaction<Schema, Names, 'readwrite'> {
  const transaction = database.transaction(names, 'readwrite');
  // It fails if a sum cannot be kept, which loses nothing.
  transaction.done.catch(() => null);
  return transaction;
}

/** A database that is too full to keep a sum is only slower. The write may throw or reject. */
export async function keepSum(write: () => Promise<unknown>): Promise<void> {
  try {
    await write();
  } catch {
    // It is added up again the next time.
  }
}

/** Writes all of it or none. An entry that has been overtaken is skipped, and results are only ever added to. */
export function writeChanges(
  changes: readonly Change[],
  moreResults: readonly MatchResults[],
  durability: IDBTransactionDurability,
): Promise<boolean> {
  return use(async (database) => {
    const transaction = database.transaction(
      ['matches', 'summaries', 'results', 'checkpoint', 'weeks', 'changed'],
      'readwrite',
      { durability },
    );
    const results = joinAllResults([...changes, ...moreResults]);
    const ids = [...new Set([...changes, ...results].map(({ id }) => id))];
    const weeks = new Set<number>();
    const moments: number[] = [];
    async function writeEntry({ id, revision, entry }: Change): Promise<void> {
      const [matches, summaries] = [transaction.objectStore('matches'), transaction.objectStore('summaries')];
      const before = await matches.get(id);
      if ((before?.revision ?? 0) > revision) return;
      for (const version of [before?.entry, entry]) if (version) weeks.add(weekOf(version.playedAt));
      await matches.put({ id, revision, entry });
      await (entry ? summaries.put(summaryOf(entry)) : summaries.delete(id));
    }
    async function writeResults({ id, results }: MatchResults): Promise<void> {
      const store = transaction.objectStore('results');
      const before = (await store.get(id))?.results ?? {};
      const joined = joinResults(before, results);
      moments.push(...changedMoments(before, joined));
      await store.put({ id, results: joined });
    }
    async function dropStaleSums(): Promise<void> {
      await Promise.all([...weeks].map((start) => transaction.objectStore('weeks').put({ start })));
      if (moments.length === 0) return;
      const store = transaction.objectStore('checkpoint');
      const before = await store.get(ONLY_ROW);
      const after =
        before &&
        afterWrite(
          before,
          results.map(({ id }) => id),
          moments,
        );
      if (after !== before) await (after ? store.put(after, ONLY_ROW) : store.delete(ONLY_ROW));
    }
    async function noteChanged(id: string): Promise<void> {
      await transaction.objectStore('changed').put({ id, stamp: Math.random() });
    }
    const written = Promise.all([...changes.map(writeEntry), ...results.map(writeResults), ...ids.map(noteChanged)]);
    await allOrNothing(transaction, [written.then(dropStaleSums)]);
    return true;
  }).catch(() => false);
}

type Reading = IDBPTransaction<Schema, ['matches', 'results']>;

/** In the row's own transaction, so that no write comes between the two. */
async function withResults(reading: Reading, row: Row): Promise<Change> {
  return { ...row, results: (await reading.objectStore('results').get(row.id))?.results ?? {} };
}

export function readChange(id: string): Promise<Change | undefined> {
  return read(undefined, async (database) => {
    const reading: Reading = database.transaction(['matches', 'results']);
    const row = await reading.objectStore('matches').get(id);
    return row && withResults(reading, row);
  });
}

export function readUnderWay(): Promise<Change[]> {
  return read([], async (database) => {
    const reading: Reading = database.transaction(['matches', 'results']);
    const rows = await reading.objectStore('matches').index('state').getAll('under-way');
    return Promise.all(rows.map((row) => withResults(reading, row)));
  });
}

/** Those of deleted matches too. */
export function readIds(): Promise<string[]> {
  return read([], (database) => database.getAllKeys('matches'));
}

export function readAllRows(): Promise<Row[]> {
  return read([], (database) => database.getAll('matches'));
}

/** A few at a time, each in a transaction of its own, so that saving and drawing go on meanwhile. */
export function rowsInBatches(): AsyncGenerator<Row[]> {
  return batchesOf<Row>({ getAll: (range) => read([], (database) => database.getAll('matches', range, BATCH / 10)) });
}

export function readLatestSummaries(count: number): Promise<Summary[]> {
  return read([], async (database) => {
    const latest: Summary[] = [];
    for await (const { value } of database.transaction('summaries').store.index('playedAt').iterate(null, 'prev')) {
      if (latest.push(value) === count) break;
    }
    return latest;
  });
}

function readAll<Name extends 'summaries' | 'results'>(name: Name): Promise<Schema[Name]['value'][]> {
  return read([], (database) => allOf<Schema[Name]['value']>(database.transaction(name).store));
}

export const readAllSummaries = (): Promise<Summary[]> => readAll('summaries');
export const readStoredResults = (): Promise<MatchResults[]> => readAll('results');
