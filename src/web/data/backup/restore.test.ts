import { beforeEach, describe, expect, test } from 'vitest';
import { presetRules } from '../../../rules/options.ts';
import { currentMatch } from '../matches/current-match.ts';
import { finishedMatches, recallMatch, rememberMatch } from '../matches/finished-matches.ts';
import { newGame } from '../matches/saved-game.ts';
import { statisticsOf } from '../matches/statistics.ts';
import { historyOf, played } from '../matches/testing/played.ts';
import { dailyResults } from '../progress/daily-store.ts';
import { puzzleProgress } from '../progress/puzzle-progress.ts';
import { changeSettings, settingsStore } from '../settings/settings.ts';
import { ruleSets, saveRuleSet } from '../setup/rule-sets.ts';
import { installStorage, roomUsed } from '../storage/testing/fake-storage.ts';
import { printBackup } from './backup-file.ts';
import { importFile } from './import-file.ts';

let storage = installStorage();
let backup = new Blob();

beforeEach(() => {
  storage = installStorage();
});

/** Makes a backup of what is stored, and goes on with an empty device. */
function changeDevice() {
  backup = new Blob([printBackup(new Date())]);
  storage = installStorage();
}

async function importTwice() {
  const { value } = await importFile(backup);
  expect((await importFile(backup)).value.topics).toEqual([]);
  return value;
}

const startGame = (id, seed, moves) => currentMatch.set({ ...newGame(played(seed, { moves })), id });

test('settings, rules and progress from both devices are kept', async () => {
  const [pagat, chips] = [presetRules('pagat'), presetRules('chips')];
  const day = (turns) => ({ won: true, turns, cardsLeft: 1 });
  changeSettings({ speed: 'slow', largeCards: true });
  saveRuleSet({ name: 'Ours', rules: pagat });
  puzzleProgress.set({ a: 'solved', b: 'helped', c: 'helped' });
  dailyResults.set({ '2026-01-01': day(1), '2026-01-02': day(2) });
  changeDevice();
  changeSettings({ speed: 'fast' });
  saveRuleSet({ name: 'Ours', rules: chips });
  puzzleProgress.set({ a: 'helped', b: 'solved' });
  dailyResults.set({ '2026-01-02': day(3) });

  await importTwice();
  expect(settingsStore.get()).toMatchObject({ speed: 'fast', largeCards: true });
  expect(ruleSets.get()).toEqual([
    { name: 'Ours', rules: chips },
    { name: 'Ours (2)', rules: pagat },
  ]);
  expect(puzzleProgress.get()).toEqual({ a: 'solved', b: 'solved', c: 'helped' });
  expect(dailyResults.get()).toEqual({ '2026-01-01': day(1), '2026-01-02': day(3) });
});

test('histories join: one match counts once, at its furthest, and two under one id both stay', async () => {
  rememberMatch('same', played(1), 'local');
  rememberMatch('further', played(2), 'local');
  rememberMatch('clash', played(3), 'daily');
  changeDevice();
  rememberMatch('same', played(1), 'local');
  rememberMatch('further', played(2, { moves: 5 }), 'local');
  rememberMatch('clash', played(4), 'daily');

  expect((await importTwice()).newMatches).toBe(1);
  expect(['same', 'further', 'clash+', 'clash'].map(recallMatch)).toEqual([1, 2, 3, 4].map((seed) => played(seed)));
});

describe('the match in progress', () => {
  test.each([
    ['is played further in the backup', 9, 5],
    ['is played further on the device', 5, 9],
  ])('%s: the further one is kept', async (_, theirs, mine) => {
    startGame('one', 1, theirs);
    changeDevice();
    startGame('one', 1, mine);
    await importTwice();
    expect([currentMatch.get().match, finishedMatches.get()]).toEqual([played(1, { moves: 9 }), []]);
  });

  test('stays, and another one waits in the history without counting as lost', async () => {
    startGame('theirs', 1, 5);
    changeDevice();
    startGame('mine', 2, 5);
    expect((await importTwice()).hasShelved).toBe(true);
    expect([currentMatch.get().id, recallMatch('theirs')]).toEqual(['mine', played(1, { moves: 5 })]);
    expect(statisticsOf(finishedMatches.get()).played).toBe(0);
  });

  test('makes way once it has been finished on the other device', async () => {
    rememberMatch('one', played(1), 'local');
    startGame('next', 2, 5);
    changeDevice();
    startGame('one', 1, 5);
    expect((await importTwice()).hasShelved).toBe(false);
    expect([currentMatch.get().id, recallMatch('one')]).toEqual(['next', played(1)]);
  });

  test('of an old backup does not come back once it has been finished', async () => {
    startGame('one', 1, 5);
    changeDevice();
    rememberMatch('one', played(1), 'local');
    await importTwice();
    expect([currentMatch.get(), recallMatch('one')]).toEqual([null, played(1)]);
  });
});

describe('with little room', () => {
  const own = historyOf([played(2)], 20, 'own').map((entry) => ({ ...entry, endedAt: 0 }));
  beforeEach(() => {
    changeSettings({ largeCards: true });
    finishedMatches.set(historyOf([played(1)], 100));
    changeDevice();
    finishedMatches.set(own);
  });

  test('old matches of the backup arrive without their moves, and none on the device gives way', async () => {
    storage.quota = roomUsed(storage) + 50_000;
    const { newMatches, withoutMoves } = (await importFile(backup)).value;
    expect(newMatches).toBe(100);
    expect(finishedMatches.get().filter(({ record }) => record === null)).toHaveLength(withoutMoves);
    expect([recallMatch('m0'), recallMatch('m99')]).toEqual([played(1), null]);
    expect(finishedMatches.get().slice(100)).toEqual(own);

    storage.quota = Number.POSITIVE_INFINITY;
    await importFile(backup);
    expect([finishedMatches.get().length, recallMatch('m99')]).toEqual([120, played(1)]);
  });

  test('a backup that cannot fit is refused, and what had been written is taken back', async () => {
    storage.quota = roomUsed(storage) + 1000;
    const before = new Map(storage);
    expect((await importFile(backup)).error).toEqual({ code: 'no-room' });
    expect(new Map(storage)).toEqual(before);
    expect(settingsStore.get().largeCards).toBe(false);
  });
});
