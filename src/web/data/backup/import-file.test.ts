import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { printRecord } from '../../../record/write.ts';
import { historyText as english } from '../../shared/text/en/history.ts';
import { historyText as spanish } from '../../shared/text/es/history.ts';
import { MAX_BACKUP_BYTES } from '../../shared/text/terms/backup.ts';
import { currentMatch } from '../matches/current-match.ts';
import { finishedMatches, recallMatch } from '../matches/finished-matches.ts';
import { statisticsOf } from '../matches/statistics.ts';
import { historyOf, played } from '../matches/testing/played.ts';
import { onlineName, seatKeys } from '../online/my-tables.ts';
import { dailyGame, dailyResults } from '../progress/daily-store.ts';
import { puzzleProgress } from '../progress/puzzle-progress.ts';
import { changeSettings, settingsStore } from '../settings/settings.ts';
import { ruleSets } from '../setup/rule-sets.ts';
import { setupChoice } from '../setup/setup-choice.ts';
import { unseal } from '../storage/envelope.ts';
import { installStorage } from '../storage/testing/fake-storage.ts';
import { printBackup } from './backup-file.ts';
import { importFile } from './import-file.ts';
import { PARTS } from './parts.ts';

const RELEASED = readFileSync(new URL('../../../../fixtures/compat/backup-1.json', import.meta.url), 'utf8');
const load = (content) => importFile(new Blob([content]));
const utf16 = (text) => Buffer.from(text, 'utf16le');
let storage = installStorage();

beforeEach(() => {
  storage = installStorage();
});

function edited(edit) {
  const file = JSON.parse(RELEASED);
  edit(file, file.stores);
  return JSON.stringify(file);
}

// Players keep their backups for years: every later release must pass this test, with this file, unchanged.
test('a backup of format 1 restores everything in it', async () => {
  expect((await load(RELEASED)).ok).toBe(true);
  expect(settingsStore.get()).toMatchObject({ speed: 'instant', largeCards: true, sound: false });
  expect(setupChoice.get()).toMatchObject({ seats: [{ name: 'Begoña' }, { bot: 'strong' }], quickLevel: 'expert' });
  expect(ruleSets.get()).toMatchObject([{ name: 'Grandma’s way', rules: { preset: 'pagat', jokers: 2, target: 50 } }]);
  expect(currentMatch.get().match.deal).toMatchObject({ number: 2, phase: 'playing' });
  expect(dailyGame.get().id).toBe('daily-2026-06-02');
  expect(dailyResults.get()).toEqual({ '2026-06-01': { won: true, turns: 4, cardsLeft: 3 } });
  expect(Object.values(puzzleProgress.get())).toEqual(['solved', 'helped']);
  expect(onlineName.get()).toBe('Bego');
  const phases = finishedMatches.get().map(({ id }) => recallMatch(id)?.deal.phase);
  expect(phases).toEqual(['match-over', 'match-over', 'match-over', 'playing', 'match-over', undefined]);
  expect(statisticsOf(finishedMatches.get())).toMatchObject({ played: 5, won: 1 });
});

test('what is exported comes back the same on another device, and again changes nothing', async () => {
  await load(RELEASED);
  const first = new Map(storage);
  const file = printBackup(new Date());
  storage = installStorage();
  await load(file);
  expect(new Map(storage)).toEqual(first);
  expect((await load(file)).value.topics).toEqual([]);
  expect(new Map(storage)).toEqual(first);
});

test('no key to an online seat leaves the device', () => {
  seatKeys.set([{ code: 'ABCDEF', token: 'a'.repeat(32), match: 1 }]);
  expect(printBackup(new Date())).not.toContain('a'.repeat(32));
});

test.each([
  ['a byte-order mark', `\uFEFF${RELEASED}`],
  ['CRLF', RELEASED.replaceAll('\n', '\r\n')],
  ['UTF-16', utf16(`\uFEFF${RELEASED}`)],
  ['big-endian UTF-16', utf16(`\uFEFF${RELEASED}`).swap16()],
])('reads a file with %s', async (_, content) => {
  expect((await load(content)).value.newMatches).toBe(6);
  expect(ruleSets.get()[0].name).toBe('Grandma’s way');
});

describe('a bad file', () => {
  const damaged = (topic, item = null) => ({ code: 'damaged', topic, item });
  beforeEach(() => {
    changeSettings({ theme: 'dark' });
    finishedMatches.set(historyOf([played(9)], 1, 'own'));
  });

  test.each([
    ['nothing', ' \n', { code: 'empty' }],
    ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0xff), { code: 'not-a-backup' }],
    ['other JSON', '{"version":1}', { code: 'not-a-backup' }],
    ['deep nesting', '['.repeat(200_000) + ']'.repeat(200_000), { code: 'not-a-backup' }],
    ['a record', printRecord(played(1)), { code: 'is-a-record' }],
    ['too much', new Uint8Array(MAX_BACKUP_BYTES + 1), { code: 'too-large' }],
    ['its end cut off', RELEASED.slice(0, -40), { code: 'broken' }],
    ['Latin-1', Buffer.from(RELEASED.replace('’', "'"), 'latin1'), { code: 'not-text' }],
    ['no date', edited((file) => Object.assign(file, { savedAt: 'soon' })), { code: 'broken' }],
    ['a newer format', edited((file) => file.version++), { code: 'newer' }],
    ['a newer store', edited((_, { history }) => history.version++), { code: 'newer' }],
    ['an unknown store', edited((_, stores) => Object.assign(stores, { medals: {} })), { code: 'newer' }],
    ['a wrong setting', RELEASED.replace('"instant"', '"warp"'), damaged('settings')],
    ['wrong rules', RELEASED.replace('jokers=2', 'jokers=3'), damaged('ruleSets', 1)],
    ['a daily deal of no day', RELEASED.replace('daily-2026-06-02', 'daily-x'), damaged('daily')],
    ['a false score', edited((_, { history }) => history.data[1].outcome.scores[0]++), damaged('history', 2)],
    ['one id twice', edited((_, { history }) => history.data.push(history.data[0])), damaged('history')],
    [
      'an illegal move',
      edited((_, { history }) => Object.assign(history.data[2], { record: `${history.data[2].record}1: end` })),
      damaged('history', 3),
    ],
  ])('with %s is refused for that reason, and changes nothing', async (_, content, problem) => {
    const before = new Map(storage);
    expect((await load(content)).error).toEqual(problem);
    expect(new Map(storage)).toEqual(before);
  });

  async function expectRefusedOrSound(content) {
    storage = installStorage();
    const result = await load(content);
    for (const { backup } of [english, spanish]) {
      expect(result.ok ? backup.restored(result.value) : backup.problem(result.error)).not.toContain('undefined');
    }
    if (!result.ok) expect(storage.size).toBe(0);
    for (const { store } of PARTS) {
      const raw = storage.get(`kings-corner:${store.spec.name}`);
      if (raw) expect(unseal(store.spec, JSON.parse(raw)).ok).toBe(true);
    }
    for (const { endedAt } of finishedMatches.get()) expect(new Date(endedAt).getTime()).not.toBeNaN();
  }

  test('with bytes changed at random never crashes the import or spoils the storage', async () => {
    const changes = fc.array(fc.tuple(fc.nat(RELEASED.length - 1), fc.nat(140)), { minLength: 1, maxLength: 3 });
    const check = (bytes) => expectRefusedOrSound(Object.assign(Buffer.from(RELEASED), Object.fromEntries(bytes)));
    await fc.assert(fc.asyncProperty(changes, check), { seed: 1, numRuns: 300 });
  });

  test('with any value in any place never crashes the import or spoils the storage', async () => {
    const placesIn = (node) =>
      Object.entries(node).flatMap(([key, child]) => [
        [node, key],
        ...(child && typeof child === 'object' ? placesIn(child) : []),
      ]);
    const values = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(undefined, null, '', -1, 1e300, '__proto__'),
    );
    const check = (place, value) =>
      expectRefusedOrSound(
        edited((file) => {
          const [node, key] = placesIn(file)[place];
          node[key] = value;
        }),
      );
    const places = fc.nat(placesIn(JSON.parse(RELEASED)).length - 1);
    await fc.assert(fc.asyncProperty(places, values, check), { seed: 2, numRuns: 600 });
  });
});
