import * as v from 'valibot';
import { MAX_LOOKUPS } from '../../../protocol/requests.ts';
import { PARTS } from '../backup/parts.ts';
import { padEvenings } from '../family/pad-evenings.ts';
import { dailyResults } from '../matches/daily.ts';
import { keptTrophies } from '../matches/feats.ts';
import { knownRooms, roomKeys } from '../online/my-rooms.ts';
import { onlineName, person, type Seat, seatKeys } from '../online/my-tables.ts';
import { puzzleProgress } from '../progress/puzzle-progress.ts';
import { settingsStore } from '../settings/settings.ts';
import { ruleSets } from '../setup/rule-sets.ts';
import { seal, unseal } from '../storage/envelope.ts';
import type { Store } from '../storage/store.ts';
import { devices } from './devices.ts';
import { SyncError } from './mailbox.ts';
import { digestOf, type Source } from './source.ts';

type Merge<Value> = (mine: Value, theirs: Value) => Value;

/** How a store's value comes apart. Each piece is a value too, with one thing in it. */
interface Pieces<Value> {
  readonly split: (value: Value) => [key: string, piece: Value][];
  readonly without: (value: Value, key: string) => Value;
  readonly merge: Merge<Value>;
}

type StoreSource = Source & Pick<Store<unknown>, 'subscribe'>;

function sourceOf<Value>(
  store: Pick<Store<Value>, 'spec' | 'get' | 'trySet' | 'subscribe'>,
  { split, without, merge }: Pieces<Value>,
): StoreSource {
  const { spec } = store;
  function opened(envelope: unknown): Value | undefined {
    const piece = unseal(spec, envelope);
    if (!piece.ok && piece.error.reason === 'newer') throw new SyncError('newer');
    return piece.ok ? piece.value : undefined;
  }

  return {
    name: spec.name,
    subscribe: store.subscribe,

    async changesSince(before, known) {
      const mark = `${digestOf(seal(spec, store.get()))}`;
      if (mark === before) return { keys: [], mark };
      const earlier = await known();
      // A store has this very object only while nothing readable is stored.
      if (store.get() === spec.empty && earlier.length > 0) return null;
      return { keys: [...new Set([...earlier, ...split(store.get()).map(([key]) => key)])], mark };
    },

    async read(keys) {
      const pieces = new Map(split(store.get()).map(([key, piece]) => [key, seal(spec, piece)]));
      return keys.map((key) => ({ value: pieces.get(key) ?? null }));
    },

    check(_, envelope) {
      const piece = opened(envelope);
      return piece === undefined ? undefined : seal(spec, piece);
    },

    async take(arrivals) {
      const merged = arrivals.reduce((mine, { key, value, isConflict }) => {
        if (value === null) return without(mine, key);
        return merge(isConflict ? mine : without(mine, key), opened(value) as Value);
      }, store.get());
      if (!store.trySet(merged)) throw new SyncError('storage');
    },
  };
}

function asInBackup<Value>(store: Store<Value>): Merge<Value> {
  return PARTS.find((part) => part.store === (store as unknown))?.merge as Merge<Value>;
}

function byKey<Item>(store: Store<Readonly<Record<string, Item>>>, merge = asInBackup(store)): StoreSource {
  return sourceOf(store, {
    split: (all) => Object.entries(all).map(([key, item]) => [key, { [key]: item }]),
    without: (all, key) => Object.fromEntries(Object.entries(all).filter(([other]) => other !== key)),
    merge,
  });
}

function byItem<Item>(store: Store<readonly Item[]>, keyOf: (item: Item) => string): StoreSource {
  return sourceOf(store, {
    split: (all) => all.map((item) => [keyOf(item), [item]]),
    without: (all, key) => all.filter((item) => keyOf(item) !== key),
    merge: asInBackup(store),
  });
}

/** Only the server knows which of two keys to one place opens it, so both are kept, the device's own first. */
function byToken<Key extends Seat>(store: Store<readonly Key[]>, shared: (key: Key) => Key | null): StoreSource {
  const nameOf = ({ code, token }: Seat): string => `${code} ${token}`;
  const without = (keys: readonly Key[], name: string): Key[] => keys.filter((key) => nameOf(key) !== name);
  return sourceOf(store, {
    split: (keys) => keys.flatMap((key) => shared(key) ?? []).map((key) => [nameOf(key), [key]]),
    without,
    merge: (mine, [theirs]) => {
      const others = without(mine, nameOf(theirs));
      const place = others.findLastIndex(({ code }) => code === theirs.code) + 1;
      return others.toSpliced(place, 0, theirs).slice(0, MAX_LOOKUPS);
    },
  });
}

/** A device that joins becomes the person whose mailbox it is. */
function whole(store: Store<string>): StoreSource {
  return sourceOf(store, {
    split: (text) => (text === '' ? [] : [['', text]]),
    without: () => '',
    merge: (_, theirs) => theirs,
  });
}

/** The one setting that belongs to the person, and not to the device. */
function ownFace(): StoreSource {
  const spec = { name: 'face', version: 1, schema: v.object({ face: v.string() }), empty: { face: '' } };
  return sourceOf(
    {
      spec,
      subscribe: settingsStore.subscribe,
      get: () => (settingsStore.get() === settingsStore.spec.empty ? spec.empty : { face: settingsStore.get().face }),
      trySet: ({ face }) => settingsStore.trySet({ ...settingsStore.get(), face }),
    },
    {
      split: (own) => (own.face === '' ? [] : [['', own]]),
      without: () => ({ face: '' }),
      merge: (_, theirs) => theirs,
    },
  );
}

/** All that paired devices share besides the library. The other settings suit a device, and stay with it. */
export const STORE_SOURCES: readonly StoreSource[] = [
  whole(person),
  whole(onlineName),
  ownFace(),
  byKey(devices, (mine, theirs) => ({ ...mine, ...theirs })),
  byToken(seatKeys, ({ code, token, room, match }) => (match === null ? null : { code, token, room, match: 0 })),
  byToken(roomKeys, ({ code, token, isUntried }) => (isUntried ? null : { code, token })),
  byItem(knownRooms, ({ code }) => code),
  byItem(ruleSets, ({ name }) => name),
  byKey(puzzleProgress),
  byKey(dailyResults),
  byKey(keptTrophies),
  byKey(padEvenings),
];
