import * as v from 'valibot';
import { mapInSlices } from '../../shared/state/in-slices.ts';
import { type Observable, observable } from '../../shared/state/observable.ts';
import { askToKeep } from '../storage/keeping.ts';
import { PREFIX, readRaw, storedKeys, writeRaw } from '../storage/local-storage.ts';
import { Count } from '../storage/schemas.ts';
import { reportSaving, StoredJson } from '../storage/store.ts';
import {
  type Change,
  disconnect,
  isUnreadable,
  readAllRows,
  readChange,
  readStoredResults,
  readUnderWay,
  unlessUnreadable,
  writeChanges,
} from './database.ts';
import { type Entry, EntrySchema, latestFirst, type ReviewNote } from './entry.ts';
import { keepFeats } from './feats.ts';
import {
  earnedResults,
  joinAllResults,
  joinResults,
  type MatchResults,
  type Results,
  ResultsSchema,
} from './results.ts';

// A page may close before IndexedDB has written. So a change is first noted in localStorage, which writes at once, and
// struck out when the database has it. Other tabs hear of the change through the same note.

const KEY_START = `${PREFIX}journal:`;
const NoteSchema = v.pipe(
  StoredJson,
  v.object({ id: v.string(), revision: Count, entry: v.nullable(EntrySchema), results: v.optional(ResultsSchema) }),
  v.transform((read): Change => ({ ...read, results: read.results ?? (read.entry ? earnedResults(read.entry) : {}) })),
);

/** The change that an item of localStorage holds, if it is a note of the journal. */
export function changeIn(key: string | null, raw: string | null): Change | null {
  const note = key?.startsWith(KEY_START) ? v.safeParse(NoteSchema, raw) : null;
  return note?.success ? note.output : null;
}

/** Returns false if storage is blocked or full. */
function note(change: Change): boolean {
  return writeRaw(KEY_START + change.id, JSON.stringify(change));
}

/** A later note on the same match stays. */
function strikeOut({ id, revision }: Change): void {
  const key = KEY_START + id;
  const noted = changeIn(key, readRaw(key));
  if (noted && noted.revision <= revision) writeRaw(key, null);
}

function readJournal(): Change[] {
  return storedKeys().flatMap((key) => (key.startsWith(KEY_START) && changeIn(key, readRaw(key))) || []);
}

/** The matches under way, and any other that this page has read or written. */
const known = new Map<string, Change>();
/** The changes that the database does not have yet. */
const pending = new Map<string, Change>();
const latest = observable<Change | null>(null);
let underWayNow: readonly Entry[] | null = null;

/** Tells of every change, from any tab. It holds null when anything may have changed. */
export const changes: Observable<Change | null> = latest;

/** The matches under way, the latest first. They are in memory once the library is open. */
export const underWay: Observable<readonly Entry[]> = {
  get(): readonly Entry[] {
    underWayNow ??= [...known.values()]
      .flatMap(({ entry }) => (entry?.state === 'under-way' ? entry : []))
      .sort(latestFirst);
    return underWayNow;
  },
  subscribe: latest.subscribe,
};

function announce(change: Change | null): void {
  underWayNow = null;
  latest.set(change);
}

function putIfLater(changesById: Map<string, Change>, change: Change): boolean {
  const isLater = change.revision > (changesById.get(change.id)?.revision ?? -1);
  if (isLater) changesById.set(change.id, change);
  return isLater;
}

/** Takes in a change that was made or stored elsewhere. */
export function learn(change: Change): void {
  if (putIfLater(known, change)) announce(change);
}

export function pendingChanges(): Change[] {
  return [...pending.values()];
}

/** Of a match that this page has read. */
export function peekResults(id: string): Results {
  return known.get(id)?.results ?? {};
}

function changeTo(id: string, entry: Entry | null, results: Results = {}): Change {
  const revision = Math.max(Date.now(), (known.get(id)?.revision ?? 0) + 1);
  return { id, revision, entry, results: joinResults(peekResults(id), results) };
}

/** A change that any other overrides. */
function yielding(entry: Entry): Change {
  return { id: entry.id, revision: 0, entry, results: {} };
}

/** Returns whether the database now has every change that was made so far. */
export async function flush(): Promise<boolean> {
  const batch = pendingChanges();
  if (batch.length > 0 && !(await writeChanges(batch, [], 'default'))) return false;
  for (const change of batch) {
    strikeOut(change);
    if (pending.get(change.id) === change) pending.delete(change.id);
  }
  reportSaving('matches', true);
  return true;
}

function commit(change: Change): void {
  const { id, entry } = change;
  if (entry && entry.dealWinners.length !== peekEntry(id)?.dealWinners.length) keepFeats([entry]);
  const isNoted = note(change);
  pending.set(change.id, change);
  learn(change);
  void flush().then((isWritten) => isWritten || isNoted || reportSaving('matches', false));
}

/** It is safe from a reload by the time this returns. Without storage it lives until the page closes. */
export function saveEntry(entry: Entry, results?: Results): void {
  commit(changeTo(entry.id, entry, results));
  if (entry.dealWinners.length > 0) askToKeep();
}

/** Adds a match, unless the library has it or the player has deleted it. That holds also if the library cannot be read. */
export async function addEntry(entry: Entry): Promise<void> {
  await readEntry(entry.id).catch(unlessUnreadable);
  if (known.has(entry.id)) return;
  commit(yielding(entry));
  askToKeep();
}

/** The results of its deals stay, and so do its trophies. */
export async function deleteEntry(id: string, results?: Results): Promise<void> {
  if (!known.has(id)) await readEntry(id);
  const entry = peekEntry(id);
  if (entry) keepFeats([entry]);
  commit(changeTo(id, null, results));
}

/** Keeps what the review of a deal found with its match, for statistics across matches. */
export async function attachReview(id: string, deal: number, review: ReviewNote): Promise<void> {
  const entry = await readEntry(id);
  if (entry) saveEntry({ ...entry, reviews: { ...entry.reviews, [deal]: review } });
}

/** Saves all of it, and all that is pending, or, if the database is blocked or full, none. */
export async function saveEntries(
  entries: readonly Entry[],
  results: readonly MatchResults[] = [],
  deleted: readonly string[] = [],
): Promise<boolean> {
  const batch = new Map(pending);
  for (const entry of entries) batch.set(entry.id, changeTo(entry.id, entry));
  for (const id of deleted) batch.set(id, changeTo(id, null));
  if (batch.size + results.length === 0) return true;
  // Whoever brings many at once may then delete their only other copy.
  if (!(await writeChanges([...batch.values()], results, 'strict'))) return false;
  await mapInSlices(entries.toSorted(latestFirst).reverse(), (entry) => keepFeats([entry]));
  if (entries.some(({ dealWinners }) => dealWinners.length > 0)) askToKeep();
  await reload();
  return true;
}

/** Shows entries that are stored elsewhere, while the database will not take them. Any real change overrides these. */
export function holdEntries(entries: readonly Entry[]): void {
  for (const entry of entries) {
    for (const held of [pending, known]) putIfLater(held, yielding(entry));
  }
  announce(null);
}

/** What memory has of a match: null if it was deleted, undefined if it has to be read. */
export function peekEntry(id: string): Entry | null | undefined {
  return known.get(id)?.entry;
}

/** Null if there is none. Like every read, it rejects if the library cannot be read. */
export async function readEntry(id: string): Promise<Entry | null> {
  // The journal comes first: a note that is struck out meanwhile is in the database by then.
  const noted = readJournal().filter((change) => change.id === id);
  const stored = await readChange(id);
  for (const change of stored ? [stored, ...noted] : noted) learn(change);
  return peekEntry(id) ?? null;
}

/** Every match with its moves, the latest first. */
export async function readAllEntries(): Promise<Entry[]> {
  const all = new Map(pending);
  for (const row of await readAllRows()) putIfLater(all, { ...row, results: {} });
  return [...all.values()].flatMap(({ entry }) => entry ?? []).sort(latestFirst);
}

/** The results of every rated deal, also of deleted matches. */
export async function readAllResults(): Promise<MatchResults[]> {
  const unwritten = pendingChanges();
  return joinAllResults([...(await readStoredResults()), ...unwritten]);
}

/** Catches up with storage, and finishes the writes that a closed page left in the journal. */
export async function reload(): Promise<void> {
  for (const change of readJournal()) putIfLater(pending, change);
  await flush();
  const stored = await readUnderWay().catch(unlessUnreadable);
  if (stored) {
    known.clear();
    isUnreadable.set(false);
  }
  for (const change of [...(stored ?? []), ...pending.values()]) putIfLater(known, change);
  announce(null);
}

/** Forgets all that is only in memory, as closing the page does. */
export function closeLibrary(): void {
  disconnect();
  known.clear();
  pending.clear();
  announce(null);
}
