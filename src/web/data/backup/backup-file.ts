import * as v from 'valibot';
import { decodeText } from '../../../record/decode.ts';
import { parseRecord } from '../../../record/read.ts';
import { fail, ok, type Result } from '../../../rules/result.ts';
import type { BackupProblem } from '../../shared/text/terms/backup.ts';
import { outcomeOf } from '../matches/entry.ts';
import type { History } from '../matches/finished-matches.ts';
import { seal, unseal } from '../storage/envelope.ts';
import { HISTORY_PART, PARTS, type Part } from './parts.ts';

const FORMAT = 'kings-corner-backup';
const VERSION = 1;
/** Checking a long history leaves the page this often, so that it stays alive. */
const BREATH_MS = 30;

/** Told the share that has been checked, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** A backup in which everything has been checked. */
export interface Backup {
  readonly savedAt: number;
  readonly values: ReadonlyMap<Part, unknown>;
}

/** Everything on the device, as the text of a file. */
export function printBackup(now: Date): string {
  const stores = Object.fromEntries(PARTS.map(({ store }) => [store.spec.name, seal(store.spec, store.get())]));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, savedAt: now, stores }, null, '\t')}\n`;
}

function readJson(bytes: Uint8Array): Result<unknown, BackupProblem> {
  const text = decodeText(bytes);
  if (text.includes(FORMAT) && text.includes('\uFFFD')) return fail({ code: 'not-text' });
  try {
    return ok(JSON.parse(text));
  } catch {
    if (text.includes(FORMAT)) return fail({ code: 'broken' });
    if (text.trim() === '') return fail({ code: 'empty' });
    return fail({ code: parseRecord(bytes).ok ? 'is-a-record' : 'not-a-backup' });
  }
}

const HeadSchema = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });
const FileSchema = v.object({
  version: v.literal(VERSION),
  savedAt: v.pipe(v.string(), v.transform(Date.parse), v.minValue(0), v.integer()),
  stores: v.custom<object>((stores) => typeof stores === 'object' && stores !== null && !Array.isArray(stores)),
});

function readStores(stores: object): Result<Map<Part, unknown>, BackupProblem> {
  const values = new Map<Part, unknown>();
  for (const [name, envelope] of Object.entries(stores)) {
    const part = PARTS.find(({ store }) => store.spec.name === name);
    // To skip what a later release added would lose it without a word.
    if (!part) return fail({ code: 'newer' });
    const opened = unseal(part.store.spec, envelope);
    if (!opened.ok && opened.error.reason === 'newer') return fail({ code: 'newer' });
    if (!opened.ok || part.isSound?.(opened.value) === false) {
      const [index] = opened.ok ? [] : opened.error.path;
      return fail({ code: 'damaged', topic: part.topic, item: typeof index === 'number' ? index + 1 : null });
    }
    values.set(part, opened.value);
  }
  return ok(values);
}

/** Replays every record. Returns the place of the first that is illegal or has another outcome than it claims. */
async function firstFalseRecord(history: History, onProgress?: OnProgress): Promise<number | null> {
  let breathedAt = performance.now();
  for (const [index, { record, outcome }] of history.entries()) {
    const match = record === null ? null : parseRecord(record);
    if (match && (!match.ok || JSON.stringify(outcomeOf(match.value)) !== JSON.stringify(outcome))) return index + 1;
    if (performance.now() - breathedAt > BREATH_MS) {
      onProgress?.(index / history.length);
      await new Promise((resolve) => setTimeout(resolve));
      breathedAt = performance.now();
    }
  }
  return null;
}

/** Checks a whole file, and changes nothing. */
export async function readBackup(bytes: Uint8Array, onProgress?: OnProgress): Promise<Result<Backup, BackupProblem>> {
  const json = readJson(bytes);
  if (!json.ok) return json;
  if (!v.is(HeadSchema, json.value)) return fail({ code: 'not-a-backup' });
  if (typeof json.value.version === 'number' && json.value.version > VERSION) return fail({ code: 'newer' });
  const file = v.safeParse(FileSchema, json.value);
  if (!file.success) return fail({ code: 'broken' });

  const values = readStores(file.output.stores);
  if (!values.ok) return values;
  const item = await firstFalseRecord((values.value.get(HISTORY_PART) ?? []) as History, onProgress);
  if (item !== null) return fail({ code: 'damaged', topic: 'history', item });
  return ok({ savedAt: file.output.savedAt, values: values.value });
}
