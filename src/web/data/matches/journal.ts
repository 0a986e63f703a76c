import * as v from 'valibot';
import { PREFIX, readRaw, storedKeys, writeRaw } from '../storage/local-storage.ts';
import { Count } from '../storage/schemas.ts';
import { StoredJson } from '../storage/store.ts';
import { type Change, EntrySchema } from './entry.ts';

// A page may close before IndexedDB has written. So a change is first noted in localStorage, which writes at once, and
// struck out when the database has it. Other tabs hear of the change through the same note.

const KEY_START = `${PREFIX}journal:`;
const NoteSchema = v.pipe(StoredJson, v.object({ id: v.string(), revision: Count, entry: v.nullable(EntrySchema) }));

/** The change that an item of localStorage holds, if it is a note of the journal. */
export function changeIn(key: string | null, raw: string | null): Change | null {
  const note = key?.startsWith(KEY_START) ? v.safeParse(NoteSchema, raw) : null;
  return note?.success ? note.output : null;
}

/** Returns false if storage is blocked or full. */
export function note(change: Change): boolean {
  return writeRaw(KEY_START + change.id, JSON.stringify(change));
}

/** A later note on the same match stays. */
export function strikeOut({ id, revision }: Change): void {
  const key = KEY_START + id;
  const noted = changeIn(key, readRaw(key));
  if (noted && noted.revision <= revision) writeRaw(key, null);
}

export function readJournal(): Change[] {
  return storedKeys().flatMap((key) => (key.startsWith(KEY_START) && changeIn(key, readRaw(key))) || []);
}
