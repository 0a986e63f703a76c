import { beforeEach, expect, test, vi } from 'vitest';
import { ANN, BOT } from '../../../record/testing/arranged.ts';
import { presetRules } from '../../../rules/options.ts';
import { rivalriesOf } from '../matches/head-to-head.ts';
import {
  attachReview,
  deleteEntry,
  flush,
  peekEntry,
  readAllEntries,
  readAllResults,
  saveEntries,
} from '../matches/library.ts';
import { beginMatch, deleteMatch, saveProgress } from '../matches/local-matches.ts';
import { ratingOf } from '../matches/rating.ts';
import { earnedResultsOf } from '../matches/results.ts';
import { statisticsOf } from '../matches/statistics.ts';
import { fillDatabase, freshDevice, reopen } from '../matches/testing/device.ts';
import { historyOf, played } from '../matches/testing/played.ts';
import { readRating } from './read-rating.ts';
import { readTotals } from './totals.ts';

const HOUR = 3_600_000;
const MATCHES = [
  played(1),
  played(2),
  played(3, { rules: 'classic' }),
  played(4, { players: [ANN, { name: 'Cy', bot: null }] }),
  played(5, { players: [ANN, { ...BOT, bot: 'expert' }] }),
];

function store(count, prefix, hoursLater = 0) {
  const entries = historyOf(MATCHES, count, prefix).map((entry, index) => ({
    ...entry,
    // Seven a week.
    playedAt: entry.playedAt + (hoursLater - 23 * index) * HOUR,
  }));
  return saveEntries(entries, earnedResultsOf(entries));
}

function begin(moves) {
  const id = beginMatch({ seats: [ANN, BOT], rules: presetRules('bicycle'), deck: played(1).deal.deck });
  saveProgress(peekEntry(id), played(1, { moves }));
  return id;
}

const readCareer = async () => ({ ...(await readTotals()), rated: await readRating() });

/** Twice, as the first reading leaves sums for the second. */
async function expectAllCounted() {
  const careers = [await readCareer(), await readCareer()];
  const entries = await readAllEntries();
  const rated = ratingOf(await readAllResults());
  for (const career of careers) {
    expect(career).toEqual({ rated, statistics: statisticsOf(entries), rivalries: rivalriesOf(entries) });
  }
}

/** How many rows of each store the statistics have to read. */
async function rowsRead() {
  await flush();
  const spies = [IDBObjectStore, IDBIndex].flatMap(({ prototype }) =>
    ['get', 'getAll'].map((way) => vi.spyOn(prototype, way)),
  );
  await readCareer();
  const rows = { matches: 0, summaries: 0, results: 0 };
  for (const { value } of spies.flatMap(({ mock }) => mock.results)) {
    rows[(value.source.objectStore ?? value.source).name] += [value.result].flat().length;
  }
  vi.restoreAllMocks();
  return rows;
}

beforeEach(async () => {
  vi.setSystemTime(Date.UTC(2026, 11, 1));
  await freshDevice();
  await store(130, 'm');
  await readCareer();
  return () => vi.useRealTimers();
});

test.each([
  ['nothing', reopen, 0],
  ['deleting an old match', () => deleteMatch('m120'), 6],
  ['reviewing an old match', () => attachReview('m100', 1, { accuracy: 1, turns: 3, mistakes: {} }), 7],
  ['importing two recent matches', () => store(2, 'new', 500), 2],
])(
  'after %s, a large library adds up from one week’s summaries and the latest results',
  async (_, change, summaries) => {
    await change();
    const rows = await rowsRead();
    expect(rows).toMatchObject({ matches: 0, summaries });
    expect(rows.results).toBeLessThan(60);
    await expectAllCounted();
  },
);

test.each([
  ['a deal is finished', () => begin()],
  ['a deal is begun and deleted', () => deleteMatch(begin(1))],
  ['an old match is deleted', () => deleteEntry('m120')],
  ['a recent match is deleted', () => deleteEntry('m0')],
  ['old matches are imported', () => store(3, 'old', -2500)],
  ['old results come without their matches', () => saveEntries([], earnedResultsOf(historyOf(MATCHES, 125, 'gone')))],
])('the totals follow when %s', async (_, change) => {
  const before = await readCareer();
  await change();
  await expectAllCounted();
  expect(await readCareer()).not.toEqual(before);
});

test('a deal that was left long ago counts once when it is finished', async () => {
  vi.setSystemTime(Date.UTC(2026, 4, 2));
  const id = begin(1);
  vi.setSystemTime(Date.UTC(2026, 11, 1));
  await store(120, 'later', 1000);
  await expectAllCounted();
  const { rated } = await readCareer();
  saveProgress(peekEntry(id), played(1));
  await expectAllCounted();
  expect(rated.unfinished).toBe(1);
  expect((await readCareer()).rated).toMatchObject({ unfinished: 0, rating: { deals: rated.rating.deals } });
});

test('a full database still gives the totals, with the deal that it could not take', async () => {
  await deleteEntry('m120');
  await reopen();
  const mend = fillDatabase();
  const id = begin();
  await expectAllCounted().finally(mend);
  expect((await readCareer()).rated.latest).toMatchObject({ id, deal: 1 });
});
