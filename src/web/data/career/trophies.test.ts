import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { addDays } from '../../../coach/daily/days.ts';
import { LEVELS } from '../../../record/players.ts';
import { ANN, arrangedMatch, BOT } from '../../../record/testing/arranged.ts';
import { END } from '../../../rules/moves.ts';
import { applyMoves } from '../../../rules/play.ts';
import { printBackup } from '../backup/backup-file.ts';
import { importFile } from '../backup/import-file.ts';
import { entryOf } from '../matches/entry.ts';
import { keepFeats, keptTrophies } from '../matches/feats.ts';
import { readAllEntries, saveEntries, saveEntry } from '../matches/library.ts';
import { deleteMatch } from '../matches/local-matches.ts';
import { UNRATED } from '../matches/rating.ts';
import { statisticsOf } from '../matches/statistics.ts';
import { freshDevice } from '../matches/testing/device.ts';
import { played } from '../matches/testing/played.ts';
import { network, pairAll, threeDevices } from '../pairing/testing/family.ts';
import { keepRun, searchPastPlay, trophiesOf } from './trophies.ts';

const entry = (match, more = {}) => ({ ...entryOf({ id: 'a', kind: 'local' }, match), ...more });
const shelf = () => trophiesOf(keptTrophies.get(), UNRATED, []);

function featsIn(match, more) {
  keptTrophies.remove();
  keepFeats([entry(match, more)]);
  return shelf();
}

beforeEach(async () => void (await freshDevice()));

const OTHER_HAND = 'AC 2C 3C 4C 5C 6C 7C 8C QC 10C'.split(' ');

/** Ann's hand is the cards that she plays. Nobody draws, as nobody passes. */
function goingOut(moves, sides = '9C 5D 4S JS') {
  const hand = moves.match(/\d*[\dAJQK][SHDC](?=>)/g);
  const hands = [hand.join(' '), OTHER_HAND.slice(0, hand.length).join(' ')];
  return arrangedMatch({ rules: 'bicycle draw=pass', hands, sides, moves });
}

test.each([
  [[], 'KS>NE 8H>N 7S>N'],
  [['out-on-a-king'], '8H>N 7S>N KS>NE'],
  [[], 'KS>NE KH>NW end end KD>SE 8H>N'],
  [['three-kings'], 'KS>NE KH>NW KD>SE 8H>N'],
  [['three-kings', 'four-corners'], 'KS>NE KH>NW KD>SE KC>SW 8H>N'],
  [['whole-hand'], '8H>N 7S>N 6D>N 5S>N 4H>N 3D>S 2S>S'],
  [[], '8H>N end end 7S>N 6D>N 5S>N 4H>N 3D>S 2S>S'],
  [[], '3D>S 2S>S AH>S'],
  [
    ['king-to-ace', 'three-piles', 'whole-hand'],
    'KS>NE QH>NE W>NE 10H>NE N>NE 8H>NE 7S>NE 6D>NE 5S>NE 4H>NE S>NE 2H>NE AS>NE',
    '9C 5D 3S JS',
  ],
])('%j from going out with %s', (feats, moves, sides) => {
  const match = goingOut(moves, sides);
  expect([match.deal.winners, featsIn(match)]).toEqual([[0], feats]);
});

test('a feat is the player’s own, in a finished deal, and stays with the first match that has it', () => {
  const match = goingOut('8H>N 7S>N KS>NE');
  const others = [{ seat: 1 }, { kind: 'imported' }, { dealWinners: [] }];
  expect(others.flatMap((more) => featsIn(match, more))).toEqual([]);
  keepFeats([2, 1, 3].map((playedAt) => entry(match, { id: `m${playedAt}`, playedAt })));
  expect(keptTrophies.get()).toEqual({ 'out-on-a-king': { at: 1, id: 'm1', deal: 1 } });
});

const onAKing = () => entry(goingOut('8H>N 7S>N KS>NE'));

async function earnAndDelete() {
  saveEntry(onAKing());
  keepRun({ bestStreak: 5 });
  await deleteMatch('a');
}

test('a trophy outlives its match, also in a backup', async () => {
  await earnAndDelete();
  const backup = await printBackup(new Date());
  await freshDevice();
  await importFile(new Blob([backup]));
  expect([await readAllEntries(), shelf()]).toEqual([[], ['out-on-a-king', 'five-in-a-row']]);
});

test('paired devices have each other’s trophies, without the matches', async () => {
  await network();
  const pickUp = await threeDevices();
  await pickUp(0);
  await earnAndDelete();
  await pickUp(1);
  saveEntry(entry(goingOut('KS>NE KH>NW KD>SE 8H>N'), { id: 'b' }));
  await deleteMatch('b');
  await pairAll(pickUp);
  for (const device of [0, 1, 2]) {
    await pickUp(device);
    expect(shelf()).toEqual(['out-on-a-king', 'three-kings', 'five-in-a-row']);
  }
});

test('a backup’s trophies keep opening', async () => {
  await importFile(new Blob([readFileSync('fixtures/compat/backup-2-trophies.json')]));
  expect(shelf()).toEqual(['four-corners', 'five-in-a-row']);
});

test('an imported match earns its trophies', async () => {
  await saveEntries([onAKing()]);
  expect(shelf()).toEqual(['out-on-a-king']);
});

test.each([
  ['the library is searched', searchPastPlay],
  ['it is deleted', () => deleteMatch('a')],
])('a match from before trophies were kept earns them when %s', async (_, event) => {
  await saveEntries([onAKing()]);
  keptTrophies.remove();
  await event();
  expect(shelf()).toEqual(['out-on-a-king']);
});

test('the library is searched only once', async () => {
  await saveEntries([onAKing()]);
  await searchPastPlay();
  keptTrophies.remove();
  await searchPastPlay();
  expect(shelf()).toEqual([]);
});

test('an impasse, a big table and a clean sweep count for their winner alone', () => {
  const hands = ['8H 7S 6D', 'KS KH KD', 'QS QH QD', 'JC JH JD'];
  let match = arrangedMatch({
    rules: 'bicycle scoring=pips',
    players: [ANN, BOT, BOT, BOT],
    hands,
    sides: '9C 5D 4S JS',
  });
  while (!match.deal.result) match = { ...match, deal: applyMoves(match.deal, [END]) };
  const [winner] = match.deal.winners;
  expect(featsIn(match, { seat: winner })).toEqual(['big-table', 'impasse']);
  expect(featsIn(match, { seat: (winner + 1) % 4 })).toEqual([]);
  const swept = (dealWinners, state) => featsIn(played(1), { dealWinners, state }).includes('sweep');
  expect([
    swept([[0], [0], [0]], 'finished'),
    swept([[0], [1], [0]], 'finished'),
    swept([[0], [0], [0]], 'under-way'),
  ]).toEqual([true, false, false]);
});

test('seven days in a row, five wins in a row and every rung are trophies, and one fewer is not', () => {
  const trophies = (short) => {
    const records = Object.fromEntries(LEVELS.slice(short).map((level) => [level, { played: 1, won: 1 }]));
    const statistics = { ...statisticsOf([]), bestStreak: 5 - short };
    const days = [0, 1, 2, 3, 4, 5, 6 + short].map((later) => addDays('2026-12-28', later));
    keptTrophies.remove();
    keepRun(statistics);
    return trophiesOf(keptTrophies.get(), { ...UNRATED, records }, days);
  };
  expect([trophies(0), trophies(1)]).toEqual([['five-in-a-row', 'daily-week', 'whole-ladder'], []]);
});
