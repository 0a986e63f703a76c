import * as v from 'valibot';
import { printRecord } from '../../../record/write.ts';
import { mapInSlices } from '../../shared/state/in-slices.ts';
import { defineStore } from '../storage/store.ts';
import type { Entry } from './entry.ts';
import { entryOfItem, entryOfSlot, HISTORY_FORMAT, SLOT_FORMAT, type SlotName } from './first-release.ts';
import { holdEntries, readEntry, saveEntries } from './library.ts';
import { planMerge } from './merge.ts';

const history = defineStore({ name: 'history', ...HISTORY_FORMAT, empty: [] });
const slots = {
  match: defineStore({ name: 'match', ...SLOT_FORMAT, empty: null }),
  'daily-game': defineStore({ name: 'daily-game', ...SLOT_FORMAT, empty: null }),
};

/** By slot, the record last taken from it. The slots themselves stay, since an old tab may be playing in them. */
const taken = defineStore<Readonly<Record<string, string>>>({
  name: 'migrated',
  version: 1,
  schema: v.record(v.string(), v.string()),
  empty: {},
  isExpendable: true,
});

/** Returns whether the database has them now. */
async function save(entries: readonly Entry[]): Promise<boolean> {
  const isSaved = await saveEntries(entries);
  if (!isSaved) holdEntries(entries);
  return isSaved;
}

async function migrateHistory(): Promise<void> {
  const items = history.get();
  if (items.length === 0) return;
  const { entries } = await planMerge(await mapInSlices(items, entryOfItem), 'skip');
  // It may fill localStorage, where the journal needs room.
  if (await save(entries)) history.remove(items);
}

async function migrateSlot(name: SlotName): Promise<void> {
  const slot = slots[name].get();
  const record = slot && printRecord(slot.match);
  const before = taken.get()[name];
  if (!slot || !record || record === before) return;
  const entry = entryOfSlot(name, slot, Date.now());
  const mine = await readEntry(entry.id);
  // If only the old tab has played since, its word stands, also where it took a move back.
  const isFollowed = mine?.state === 'under-way' && mine.record === before;
  const entries = isFollowed ? [entry] : (await planMerge([entry], 'skip')).entries;
  if (await save(entries)) taken.set({ ...taken.get(), [name]: record });
}

/** Brings what the first release stored into the library. It may be cut off at any point, and run any number of times. */
export async function migrate(): Promise<void> {
  await migrateHistory();
  for (const name of Object.keys(slots) as SlotName[]) await migrateSlot(name);
}
