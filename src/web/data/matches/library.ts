import { type Observable, observable } from '../../shared/state/observable.ts';
import { askToKeep } from '../storage/keeping.ts';
import { reportSaving } from '../storage/store.ts';
import { disconnect, readAllChanges, readChange, readUnderWay, writeChanges } from './database.ts';
import { type Change, type Entry, latestFirst } from './entry.ts';
import { note, readJournal, strikeOut } from './journal.ts';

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

function changeTo(id: string, entry: Entry | null): Change {
  return { id, revision: Math.max(Date.now(), (known.get(id)?.revision ?? 0) + 1), entry };
}

async function flush(): Promise<boolean> {
  const batch = pendingChanges();
  if (batch.length > 0 && !(await writeChanges(batch, 'default'))) return false;
  for (const change of batch) {
    strikeOut(change);
    if (pending.get(change.id) === change) pending.delete(change.id);
  }
  reportSaving('matches', true);
  return true;
}

function commit(change: Change): void {
  const isNoted = note(change);
  pending.set(change.id, change);
  learn(change);
  void flush().then((isWritten) => isWritten || isNoted || reportSaving('matches', false));
}

/** It is safe from a reload by the time this returns. Without storage it lives until the page closes. */
export function saveEntry(entry: Entry): void {
  commit(changeTo(entry.id, entry));
  if (entry.dealWinners.length > 0) askToKeep();
}

export async function deleteEntry(id: string): Promise<void> {
  if (!known.has(id)) await readEntry(id);
  commit(changeTo(id, null));
}

/** Saves all of the entries, and all that is pending, or, if the database is blocked or full, none. */
export async function saveEntries(entries: readonly Entry[]): Promise<boolean> {
  const batch = new Map(pending);
  for (const entry of entries) batch.set(entry.id, changeTo(entry.id, entry));
  if (batch.size === 0) return true;
  // Whoever brings many at once may then delete their only other copy.
  if (!(await writeChanges([...batch.values()], 'strict'))) return false;
  if (entries.some(({ dealWinners }) => dealWinners.length > 0)) askToKeep();
  await reload();
  return true;
}

/** Shows entries that are stored elsewhere, while the database will not take them. Any real change overrides these. */
export function holdEntries(entries: readonly Entry[]): void {
  for (const entry of entries) {
    for (const held of [pending, known]) putIfLater(held, { id: entry.id, revision: 0, entry });
  }
  announce(null);
}

/** What memory has of a match: null if it was deleted, undefined if it has to be read. */
export function peekEntry(id: string): Entry | null | undefined {
  return known.get(id)?.entry;
}

export async function readEntry(id: string): Promise<Entry | null> {
  // The journal comes first: a note that is struck out meanwhile is in the database by then.
  const noted = readJournal().filter((change) => change.id === id);
  const stored = await readChange(id);
  for (const change of stored ? [stored, ...noted] : noted) learn(change);
  return peekEntry(id) ?? null;
}

/** Whether the match is in the library, or was until the player deleted it. */
export async function isKnown(id: string): Promise<boolean> {
  await readEntry(id);
  return known.has(id);
}

/** Every match with its moves, the latest first. */
export async function readAllEntries(): Promise<Entry[]> {
  const all = new Map(pending);
  for (const change of (await readAllChanges()) ?? []) putIfLater(all, change);
  return [...all.values()].flatMap(({ entry }) => entry ?? []).sort(latestFirst);
}

/** Catches up with storage, and finishes the writes that a closed page left in the journal. */
export async function reload(): Promise<void> {
  for (const change of readJournal()) putIfLater(pending, change);
  await flush();
  const stored = await readUnderWay();
  known.clear();
  for (const change of [...stored, ...pending.values()]) putIfLater(known, change);
  announce(null);
}

/** Forgets all that is only in memory, as closing the page does. */
export function closeLibrary(): void {
  disconnect();
  known.clear();
  pending.clear();
  announce(null);
}
