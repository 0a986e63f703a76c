import { readFileSync } from 'node:fs';
import { deleteDB, openDB } from 'idb';
import { beforeEach, describe, expect, test } from 'vitest';
import { FIRST_RATING, rateDeal } from '../../../bots/rating.ts';
import { BOT } from '../../../record/testing/arranged.ts';
import { readTotals } from '../career/totals.ts';
import { refreshStores, storageHealth } from '../storage/store.ts';
import { entryOf, summaryOf } from './entry.ts';
import {
  closeLibrary,
  deleteEntry,
  peekEntry,
  readAllEntries,
  readAllResults,
  readEntry,
  saveEntry,
} from './library.ts';
import { ratingOf } from './rating.ts';
import { statisticsOf } from './statistics.ts';
import { allSummaries } from './summaries.ts';
import { fillDatabase, freshDevice, reopen } from './testing/device.ts';
import { firstReleaseHistory, historyOf, played } from './testing/played.ts';

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../../../fixtures/compat/${name}`, import.meta.url), 'utf8'));
const { stores: RELEASED } = fixture('backup-1.json');
let storage = new Map();

/** Writes a store of format 1. */
function storeOld(name, data) {
  storage.set(`kings-corner:${name}`, JSON.stringify({ version: 1, data }));
  refreshStores();
}

const records = async () => (await readAllEntries()).map(({ record }) => record).sort();

beforeEach(async () => {
  storage = await freshDevice();
});

describe('all that the first release stored', () => {
  const { history, match, 'daily-game': daily } = RELEASED;
  const ALL = [...history.data.map(({ record }) => record), match.data.match, daily.data.match].sort();
  beforeEach(() => {
    for (const name of ['history', 'match', 'daily-game']) storeOld(name, RELEASED[name].data);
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
    storeOld('history', history.data);
    refreshStores();
    await reopen();
    expect(await records()).toEqual(ALL.filter((record) => record !== history.data[0].record));
  });
});

/** Stores a browser's whole storage as a database of this version had it. */
async function install(saved, version) {
  closeLibrary();
  await deleteDB('kings-corner');
  const database = await openDB('kings-corner', version, {
    upgrade(made) {
      made.createObjectStore('matches', { keyPath: 'id' }).createIndex('state', 'entry.state');
      made.createObjectStore('summaries', { keyPath: 'id' }).createIndex('playedAt', 'playedAt');
      if (version > 1) made.createObjectStore('results', { keyPath: 'id' });
      if (version < 4) return;
      made.createObjectStore('checkpoint');
      made.createObjectStore('changed', { keyPath: 'id' });
      made.createObjectStore('weeks', { keyPath: 'start' });
    },
  });
  for (const [name, rows] of Object.entries(saved.indexedDB)) for (const row of rows) await database.put(name, row);
  database.close();
  for (const [key, raw] of Object.entries(saved.localStorage ?? {})) storage.set(key, raw);
}

function installEntries(entries) {
  const matches = entries.map((entry) => ({ id: entry.id, revision: 1, entry }));
  return install({ indexedDB: { matches, summaries: entries.map(summaryOf) } }, 1);
}

test('a rating that was earned before results were stored stays as it is', async () => {
  const entries = historyOf([
    played(1, { rules: 'classic' }),
    played(2),
    played(3, { moves: 0 }),
    played(4, { moves: 9 }),
  ]);
  entries[2].state = 'given-up';
  await installEntries(entries);
  await reopen();
  const won = ({ dealWinners }) => dealWinners.map((winners) => (winners.includes(0) ? 1 / winners.length : 0));
  const deals = [0, ...won(entries[1]), ...won(entries[0])].map((share) => ({ opponents: [BOT.bot], share }));
  expect(ratingOf(await readAllResults()).rating).toEqual(deals.reduce(rateDeal, FIRST_RATING));
});

test('the statistics count every week of a database from before weeks were summed', async () => {
  const entries = historyOf([played(1), played(2)], 12).map((entry, index) => ({
    ...entry,
    playedAt: index ** 3 * 1e7,
  }));
  await installEntries(entries);
  await reopen();
  expect((await readTotals()).statistics).toEqual(statisticsOf(entries.toReversed()));
});

test('a match that a database of version 1 lists three times is listed once', async () => {
  const [entry] = historyOf([played(1)]);
  const earlier = entryOf({ id: 'm0+', kind: 'local' }, played(1, { moves: 5 }), 1);
  await installEntries([entry, earlier, { ...entry, id: 'file', kind: 'imported' }]);
  await reopen();
  expect(await readAllEntries()).toEqual([entry]);
});

test('a database of version 4, with one week summed and one not, keeps opening', async () => {
  await install(fixture('browser-save-4.json'), 4);
  await reopen();
  expect((await readTotals()).statistics).toEqual({ ...statisticsOf(await readAllEntries()), played: 2 });
});

test('a database of version 2 and its journal keep opening', async () => {
  const saved = fixture('browser-save-3.json');
  await install(saved, 2);
  await reopen();
  expect((await allSummaries()).map(({ id, versions = [] }) => `${id} ${versions.length}`).sort()).toEqual([
    'c1 1',
    'c3 0',
  ]);
  expect(ratingOf(await readAllResults())).toMatchObject({ rating: { deals: 2 }, unfinished: 0 });
});

test('a database of version 1 and its journal keep opening', async () => {
  const saved = fixture('browser-save-2.json');
  await install(saved, 1);
  await reopen();
  expect((await allSummaries()).map(({ id, state }) => `${id} ${state}`)).toEqual([
    'b3 under-way',
    'b2 finished',
    'b1 under-way',
  ]);
  expect(await readEntry('b1')).toMatchObject(saved.indexedDB.matches[0].entry);
  expect([await readEntry('online-KWRT-1'), peekEntry('online-KWRT-1')]).toEqual([null, null]);
});

test('a slot that the library took in long ago undoes nothing that was done since', async () => {
  const since = { ...entryOf({ id: 'a', kind: 'local' }, played(1, { moves: 3 }), 5), state: 'given-up' };
  saveEntry(since);
  storeOld('match', { id: 'a', match: since.record });
  await reopen();
  expect([await readAllEntries(), storage.has('kings-corner:match')]).toEqual([[since], false]);
});

test('a daily deal that midnight pushed aside can be finished, and is no loss', async () => {
  storeOld(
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
  storeOld('history', firstReleaseHistory([entryOf({ id: 'a', kind }, played(1, { players }))]));
  await reopen();
  expect((await readEntry('a')).players.map(({ name }) => name)).toEqual(names);
});

test('a damaged history is reported, and left as it is', async () => {
  storeOld('history', [{ id: 'a' }]);
  await reopen();
  expect(storageHealth.get().unreadable).toMatchObject([
    { raw: storage.get('kings-corner:history'), reason: 'damaged' },
  ]);
});
