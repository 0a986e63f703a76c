import * as v from 'valibot';
import { type Observable, observable } from '../ui/observable.ts';

const PREFIX = 'kings-corner:';
/** A value that cannot be read stays where it is, and the next place is used. */
const PLACES = 8;

/** Something in the browser's storage that this release cannot open. It is never overwritten. */
export interface UnreadableItem {
  readonly key: string;
  readonly reason: 'damaged' | 'newer';
  readonly raw: string;
}

export interface StorageHealth {
  readonly unreadable: readonly UnreadableItem[];
  /** Whether the latest write failed, because storage is blocked or full. */
  readonly failing: boolean;
}

export const storageHealth = observable<StorageHealth>({ unreadable: [], failing: false });

export interface StoreSpec<Value> {
  readonly name: string;
  readonly version: number;
  /** Checks stored data and makes the value from it. */
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly empty: Value;
  /** The data to store for a value, if that is not the value itself. */
  readonly serialize?: (value: Value) => unknown;
}

/** One versioned value in the browser's storage. `get` also sees what other tabs wrote. */
export interface Store<Value> extends Observable<Value> {
  /** False if storage is blocked or full; the value then lives until the page closes. */
  readonly set: (value: Value) => boolean;
}

function readRaw(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function writeRaw(key: string, raw: string): boolean {
  try {
    localStorage.setItem(key, raw);
    return true;
  } catch {
    return false;
  }
}

const Envelope = v.pipe(v.string(), v.parseJson(), v.object({ version: v.number(), data: v.unknown() }));

function open<Value>(spec: StoreSpec<Value>, raw: string): { value: Value } | UnreadableItem['reason'] {
  const envelope = v.safeParse(Envelope, raw);
  if (!envelope.success) return 'damaged';
  if (envelope.output.version !== spec.version) return envelope.output.version > spec.version ? 'newer' : 'damaged';
  const data = v.safeParse(spec.schema, envelope.output.data);
  return data.success ? { value: data.output } : 'damaged';
}

function reportUnreadable(item: UnreadableItem): void {
  const health = storageHealth.get();
  const others = health.unreadable.filter(({ key }) => key !== item.key);
  storageHealth.set({ ...health, unreadable: [...others, item] });
}

/** Deletes an item that could not be read, at the user's wish. */
export function discardUnreadable(item: UnreadableItem): void {
  localStorage.removeItem(item.key);
  const health = storageHealth.get();
  storageHealth.set({ ...health, unreadable: health.unreadable.filter(({ key }) => key !== item.key) });
}

export function defineStore<Value>(spec: StoreSpec<Value>): Store<Value> {
  const keys = Array.from({ length: PLACES }, (_, place) => `${PREFIX}${spec.name}${place === 0 ? '' : `:${place}`}`);
  const changes = observable(null);
  let seen: (string | null)[] = keys.map(() => null);
  let value = spec.empty;
  let place = 0;

  function get(): Value {
    const raws = keys.map(readRaw);
    if (raws.every((raw, index) => raw === seen[index])) return value;
    seen = raws;
    value = spec.empty;
    place = raws.indexOf(null);
    raws.forEach((raw, index) => {
      if (raw === null) return;
      const opened = open(spec, raw);
      // Reads happen during rendering, which must not update other components.
      if (typeof opened === 'string') queueMicrotask(() => reportUnreadable({ key: keys[index], reason: opened, raw }));
      else [value, place] = [opened.value, index];
    });
    return value;
  }

  function set(next: Value): boolean {
    get();
    value = next;
    const raw = JSON.stringify({ version: spec.version, data: spec.serialize ? spec.serialize(next) : next });
    const saved = place >= 0 && writeRaw(keys[place], raw);
    if (saved) seen[place] = raw;
    if (storageHealth.get().failing === saved) storageHealth.set({ ...storageHealth.get(), failing: !saved });
    changes.set(null);
    return saved;
  }

  globalThis.addEventListener?.('storage', ({ key }) => {
    if (key === null || keys.includes(key)) changes.set(null);
  });
  // A page that was frozen in the background has missed those events.
  globalThis.addEventListener?.('visibilitychange', () => changes.set(null));
  return { get, set, subscribe: changes.subscribe };
}
