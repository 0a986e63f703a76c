import * as v from 'valibot';
import { type Observable, observable } from '../../shared/state/observable.ts';
import { type Format, seal, unseal } from './envelope.ts';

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

export interface StoreSpec<Value> extends Format<Value> {
  readonly name: string;
  readonly empty: Value;
  /** A value that takes less room, or null if there is none. A store that has this gives way when storage is full. */
  readonly shrink?: (value: Value) => Value | null;
}

/** One versioned value in the browser's storage. `get` also sees what other tabs wrote. */
export interface Store<Value> extends Observable<Value> {
  /** False if storage is blocked or full; the value then lives until the page closes. */
  readonly set: (value: Value) => boolean;
  /** Saves the value only if it fits as storage stands. Returns the way to take that back, or null. */
  readonly trySet: (value: Value) => (() => void) | null;
  readonly spec: StoreSpec<Value>;
}

function readRaw(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function writeRaw(key: string, raw: string | null): boolean {
  try {
    if (raw === null) localStorage.removeItem(key);
    else localStorage.setItem(key, raw);
    return true;
  } catch {
    return false;
  }
}

const StoredJson = v.pipe(v.string(), v.parseJson());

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

/** One for each store that gives way. */
const roomMakers: ((fits: () => boolean) => boolean)[] = [];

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
      const opened = unseal(spec, v.safeParse(StoredJson, raw).output);
      if (opened.ok) [value, place] = [opened.value, index];
      // Reads happen during rendering, which must not update other components.
      else queueMicrotask(() => reportUnreadable({ key: keys[index], reason: opened.error.reason, raw }));
    });
    return value;
  }

  function write(next: Value, raw: string | null): boolean {
    if (place < 0 || !writeRaw(keys[place], raw)) return false;
    [value, seen[place]] = [next, raw];
    changes.set(null);
    return true;
  }

  function trySet(next: Value): (() => void) | null {
    const [before, rawBefore] = [get(), seen[place]];
    return write(next, JSON.stringify(seal(spec, next))) ? () => write(before, rawBefore) : null;
  }

  /** Saves less and less of a value until `fits`. If it never does, nothing is given up. */
  function giveWay(whole: Value, fits: () => boolean): boolean {
    for (let less = spec.shrink?.(whole); less; less = spec.shrink?.(less)) {
      const takeBack = trySet(less);
      if (takeBack && fits()) return true;
      takeBack?.();
    }
    return false;
  }

  function set(next: Value): boolean {
    const save = (): boolean => trySet(next) !== null;
    const saved = save() || (spec.shrink ? giveWay(next, () => true) : roomMakers.some((makeRoom) => makeRoom(save)));
    if (storageHealth.get().failing === saved) storageHealth.set({ ...storageHealth.get(), failing: !saved });
    if (!saved) {
      value = next;
      changes.set(null);
    }
    return saved;
  }

  if (spec.shrink) roomMakers.push((fits) => giveWay(get(), fits));
  globalThis.addEventListener?.('storage', ({ key }) => {
    if (key === null || keys.includes(key)) changes.set(null);
  });
  // A page that was frozen in the background has missed those events.
  globalThis.addEventListener?.('visibilitychange', () => changes.set(null));
  return { get, set, trySet, spec, subscribe: changes.subscribe };
}
