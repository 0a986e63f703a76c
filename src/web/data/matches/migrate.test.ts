import { readFileSync } from 'node:fs';
import { deleteDB, openDB } from 'idb';
import { beforeEach, describe, expect, test } from 'vitest';
import { BOT } from '../../../record/testing/arranged.ts';
import { printRecord } from '../../../record/write.ts';
import { refreshStores, storageHealth } from '../storage/store.ts';
import { entryOf } from './entry.ts';
import { closeLibrary, deleteEntry, isKnown, readAllEntries, readEntry, saveEntry } from './library.ts';
import { continues } from './same-match.ts';
import { statisticsOf } from './statistics.ts';
import { allSummaries } from './summaries.ts';
import { fillDatabase, freshDevice, reopen } from './testing/device.ts';
import { firstReleaseHistory, historyOf, played } from './testing/played.ts';

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../../../fixtures/compat/${name}`, import.meta.url), 'utf8'));
const { stores: RELEASED } = fixture('backup-1.json');
let storage = new Map();

/** Writes as a tab of the first release does. */
function oldTabWrites(name, data) {
  storage.set(`kings-corner:${name}`, JSON.stringify({ version: 1, data }));
  refreshStores();
}

const oldTabPlays = (moves, seed = 1) =>
  oldTabWrites('match', { id: 'a', tab: 'old', match: printRecord(played(seed, { moves })) });
const records = async () => (await readAllEntries()).map(({ record }) => record).sort();

beforeEach(async () => {
  storage = await freshDevice();
});

describe('all that the first release stored', () => {
  const { history, match, 'daily-game': daily } = RELEASED;
  const ALL = [...history.data.map(({ record }) => record), match.data.match, daily.data.match].sort();
  beforeEach(() => {
    for (const name of ['history', 'match', 'daily-game']) oldTabWrites(name, RELEASED[name].data);
  });

  test('opens whole, with the statistics that it had', async () => {
    await reopen();
    const entries = await readAllEntries();
    expect(await records()).toEqual(ALL);
    expect(Object.fromEntries(entries.map(({ id, kind, state }) => [id, `${kind} ${state}`]))).toEqual({
      [match.data.id]: 'local under-way',
      'daily-2026-06-02': 'daily under-way',
      a1: 'local finished',
      'daily-2026-06-01': 'daily finished',
      'online-KWRT-1': 'online finished',
      a4: 'local given-up',
      a5: 'imported finished',
      a6: 'local finished',
    });
    expect(statisticsOf(entries)).toMatchObject({ played: 5, won: 1 });
    expect((await readEntry('a1')).dealWinners).toHaveLength(6);
    expect(storage.has('kings-corner:history')).toBe(false);
  });

  test.each([0, 5, 12, 14, 15])('shows, and opens whole later, when writing is cut off after %i rows', async (rows) => {
    const mend = fillDatabase(rows);
    await reopen();
    mend();
    expect(await records()).toEqual(ALL);
    await reopen();
    await reopen();
    expect([await records(), storage.has('kings-corner:history')]).toEqual([ALL, false]);
  });

  test('is not doubled or revived when the page closed before the old history was cleared', async () => {
    await reopen();
    await deleteEntry('a1');
    oldTabWrites('history', history.data);
    storage.delete('kings-corner:migrated');
    refreshStores();
    await reopen();
    expect(await records()).toEqual(ALL.filter((record) => record !== history.data[0].record));
  });
});

test('a database of version 1 and its journal keep opening', async () => {
  const saved = fixture('browser-save-2.json');
  closeLibrary();
  await deleteDB('kings-corner');
  const database = await openDB('kings-corner', 1, {
    upgrade(made) {
      made.createObjectStore('matches', { keyPath: 'id' }).createIndex('state', 'entry.state');
      made.createObjectStore('summaries', { keyPath: 'id' }).createIndex('playedAt', 'playedAt');
    },
  });
  for (const [name, rows] of Object.entries(saved.indexedDB)) for (const row of rows) await database.put(name, row);
  database.close();
  for (const [key, raw] of Object.entries(saved.localStorage)) storage.set(key, raw);

  await reopen();
  expect((await allSummaries()).map(({ id, state }) => `${id} ${state}`)).toEqual([
    'b3 under-way',
    'b2 finished',
    'b1 under-way',
  ]);
  expect(await readEntry('b1')).toMatchObject(saved.indexedDB.matches[0].entry);
  expect(await isKnown('online-KWRT-1')).toBe(true);
});

describe('an old tab that is still open', () => {
  test('keeps its match, whose moves and undos reach the library', async () => {
    for (const moves of [3, 6, 5]) {
      oldTabPlays(moves);
      await reopen();
      expect(await records()).toEqual([printRecord(played(1, { moves }))]);
    }
    expect(storage.has('kings-corner:match')).toBe(true);
  });

  test('loses no match that it finishes while the history is being moved', async () => {
    const [late, early] = firstReleaseHistory(historyOf([played(1), played(2)]));
    oldTabWrites('history', [early]);
    const moving = reopen();
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      storage.set('kings-corner:history', JSON.stringify({ version: 1, data: [late, early] }));
      return put.apply(this, args);
    };
    await moving;
    IDBObjectStore.prototype.put = put;
    await reopen();
    expect(await records()).toEqual([late.record, early.record].sort());
  });

  test('does not undo what is played here, and both lines stay if they part', async () => {
    oldTabPlays(3);
    await reopen();
    saveEntry(entryOf({ id: 'a', kind: 'local' }, played(1, { moves: 2 })));
    await reopen();
    expect(await records()).toEqual([printRecord(played(1, { moves: 2 }))]);
    oldTabPlays(4, 2);
    await reopen();
    expect((await readAllEntries()).map(({ id }) => id).sort()).toEqual(['a', 'a+']);
  });
});

test('a daily deal that midnight pushed aside can be finished, and is no loss', async () => {
  oldTabWrites(
    'history',
    firstReleaseHistory([entryOf({ id: 'daily-2026-06-01', kind: 'daily' }, played(1, { moves: 3 }))]),
  );
  await reopen();
  expect(await readEntry('daily-2026-06-01')).toMatchObject({ state: 'under-way' });
  expect(statisticsOf(await readAllEntries()).played).toBe(0);
});

test.each([
  [['You', BOT], 'local', ['', 'Bo']],
  [['Tú', BOT], 'local', ['', 'Bo']],
  [['Jugador 1', 'You'], 'local', ['', 'You']],
  [['You', BOT], 'online', ['You', 'Bo']],
])('the default names among %j in a %s match become none', async (seats, kind, names) => {
  const players = seats.map((seat) => (seat.bot ? seat : { name: seat, bot: null }));
  oldTabWrites('history', firstReleaseHistory([entryOf({ id: 'a', kind }, played(1, { players }))]));
  await reopen();
  expect((await readEntry('a')).players.map(({ name }) => name)).toEqual(names);
});

test('a damaged history is reported, and left as it is', async () => {
  oldTabWrites('history', [{ id: 'a' }]);
  await reopen();
  expect(storageHealth.get().unreadable).toMatchObject([
    { raw: storage.get('kings-corner:history'), reason: 'damaged' },
  ]);
});

test('a move to the north-east does not continue one to the north', () => {
  expect(continues('\nrules: classic\n1: KS>NE\n', '\nrules: classic\n1: KS>N\n')).toBe(false);
});
