import { beforeEach, expect, test } from 'vitest';
import { printRecord } from '../../../record/write.ts';
import { storageHealth } from '../storage/store.ts';
import { installStorage, roomUsed } from '../storage/testing/fake-storage.ts';
import { currentMatch } from './current-match.ts';
import { finishedMatches, forgetMatch, recallMatch, rememberMatch } from './finished-matches.ts';
import { newGame } from './saved-game.ts';
import { statisticsOf } from './statistics.ts';
import { historyOf, played } from './testing/played.ts';

const MATCHES = [1, 2, 3].map((seed) => played(seed));
const LONG_MATCH = played(4, { rules: 'classic', moves: 300 });
let storage = installStorage();

beforeEach(() => {
  storage = installStorage();
});

function fillStorageWith(history) {
  finishedMatches.set(history);
  storage.quota = roomUsed(storage);
}

const storedHistory = () => JSON.parse(storage.get('kings-corner:history')).data;

test('keeps a match once, at its furthest, the latest first, until it is forgotten', () => {
  rememberMatch('a', played(1, { moves: 5 }), 'local');
  rememberMatch('b', MATCHES[1], 'daily');
  rememberMatch('a', MATCHES[0], 'local');
  rememberMatch('a', played(1, { moves: 9 }), 'local');
  expect(storedHistory().map(({ id }) => id)).toEqual(['a', 'b']);
  expect(recallMatch('a')).toEqual(MATCHES[0]);
  forgetMatch('a');
  expect([recallMatch('a'), recallMatch('b')]).toEqual([null, MATCHES[1]]);
});

test('keeps other plays that came under the same id, as a backup can bring them', () => {
  for (const match of MATCHES) rememberMatch('a', match, 'daily');
  expect(['a+', 'a++', 'a'].map(recallMatch)).toEqual(MATCHES);
});

test('gives the moves of its oldest matches for the current one, and keeps the statistics', () => {
  const history = historyOf(MATCHES, 200);
  fillStorageWith(history);
  expect(currentMatch.set(newGame(LONG_MATCH))).toBe(true);

  expect(JSON.parse(storage.get('kings-corner:match')).data.match).toBe(printRecord(LONG_MATCH));
  expect(storedHistory().slice(0, 180)).toEqual(history.slice(0, 180));
  expect(recallMatch('m199')).toBeNull();
  expect(statisticsOf(storedHistory())).toEqual(statisticsOf(history));
  expect(storageHealth.get().failing).toBe(false);
});

test('gives up the oldest results too, once no moves are left', () => {
  fillStorageWith(historyOf(MATCHES, 200).map((entry) => ({ ...entry, record: null })));
  expect(currentMatch.set(newGame(LONG_MATCH))).toBe(true);
  expect(storedHistory().length).toBeGreaterThan(150);
  expect(storedHistory()[0].id).toBe('m0');
});

test('makes room for a new match in itself, and never in another store', () => {
  currentMatch.set(newGame(LONG_MATCH));
  fillStorageWith(historyOf(MATCHES, 50));
  const saved = storage.get('kings-corner:match');
  rememberMatch('new', MATCHES[0], 'local');
  expect(storedHistory()).toHaveLength(51);
  expect(storedHistory()[0].record).toBe(printRecord(MATCHES[0]));
  expect(storage.get('kings-corner:match')).toBe(saved);
});

test('gives up nothing when even all of it would not be enough', () => {
  fillStorageWith(historyOf(MATCHES, 1));
  const before = new Map(storage);
  expect(currentMatch.set(newGame(LONG_MATCH))).toBe(false);
  expect(new Map(storage)).toEqual(before);
  expect(currentMatch.get().match).toBe(LONG_MATCH);
  expect(storageHealth.get().failing).toBe(true);
});
