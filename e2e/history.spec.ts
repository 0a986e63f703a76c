import { readFileSync, writeFileSync } from 'node:fs';
import { parseRecord } from '../src/record/read.ts';
import { arrangedMatch, BOT } from '../src/record/testing/arranged.ts';
import { printRecord } from '../src/record/write.ts';
import { firstReleaseHistory, historyOf, played } from '../src/web/data/matches/testing/played.ts';
import { expectAccessible } from './support/accessibility.ts';
import { opening } from './support/positions.ts';
import { envelope, openMatch, savedEntries, seedSettings, seedStorage } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/compat/${name}`, import.meta.url));
const BACKUP = fixture('backup-2.json');
const CARDS = { rules: 'bicycle', hands: ['8H 7S 6D', 'AS AH KD'], sides: '9C 2D 2S JS', stock: '5C' };
const WIN = '8H>N 7S>N 6D>N 5C>N';

const seedLibrary = (page, entries) => seedStorage(page, { history: envelope(firstReleaseHistory(entries)) });

async function importFile(page, content) {
  const path = test.info().outputPath('chosen');
  writeFileSync(path, content);
  await page.goto('./#/import');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByLabel('Choose a file').tap()]);
  await chooser.setFiles(path);
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).tap()]);
  return readFileSync(await file.path());
}

test('a finished match is counted, and can be saved, replayed and deleted', async ({ page, table }) => {
  await openMatch(page, arrangedMatch(CARDS));
  await table.playDeal();
  await page.goto('./#/history/statistics');
  await expect(page.getByText('finish 4 more deals against bots')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Lola 2 players' }).getByRole('cell')).toHaveText(['1', '1', '100%']);

  await page.getByRole('link', { name: 'Matches' }).tap();
  await page.locator('summary', { hasText: 'You won' }).tap();
  expect(parseRecord(await download(page, 'Save as .kic')).value.deal.winners).toEqual([0]);
  await expect(page.getByRole('link', { name: 'Review' })).toHaveAttribute('href', '#/review/test');
  await page.getByRole('link', { name: 'Replay' }).tap();
  await expect(page.locator('.board')).toBeVisible();

  await page.goto('./#/history');
  await page.locator('summary', { hasText: 'You won' }).tap();
  await page.getByRole('button', { name: 'Delete' }).tap();
  await table.dialog.getByRole('button', { name: 'Delete' }).tap();
  await expect(page.getByText('The matches that you play will be here')).toBeVisible();
  await expectAccessible(page);
});

test('a win with a hint says that it leaves the rating alone', async ({ page, table }) => {
  await openMatch(page, arrangedMatch(CARDS));
  await page.getByRole('button', { name: 'Hint' }).tap();
  await page.locator('.hint-words').waitFor();
  await table.playDeal();
  await expect(table.dialog).toContainText('your rating stays as it is');
  await page.goto('./#/history/statistics');
  await expect(page.getByText('You have won 1 of 1 deal')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Your rating' })).toBeHidden();
});

test('a backup carries everything to another device', async ({ page, newDevice }) => {
  await importFile(page, BACKUP);
  await expect(page.getByRole('status')).toContainText('7 matches');
  const exported = await download(page, 'Export everything');

  const other = await newDevice();
  await importFile(other, exported);
  await expect(other.getByRole('status')).toContainText('7 matches');
  expect(await savedEntries(other)).toEqual(await savedEntries(page));
  await importFile(other, exported);
  await expect(other.getByRole('status')).toHaveText('This backup has nothing new for this device.');
  await other.goto('./#/');
  await other.getByRole('link', { name: 'Continue' }).tap();
  await expect(other.getByRole('heading', { level: 1 })).toContainText('Deal 2');
});

test('a backup of the first release joins the match under way, and gives a rating and rivalries', async ({
  page,
  table,
}) => {
  await openMatch(page, opening({ moves: '8H>N' }));
  await importFile(page, fixture('backup-1.json'));
  await page.getByRole('link', { name: 'See the matches' }).tap();
  await expect(page.locator('summary strong', { hasText: /^Deal/ })).toHaveText([
    /^Deal 1 · \d cards left$/,
    /^Deal 1 · \d cards left$/,
    'Deal 2 · 2–0',
  ]);
  await page.getByText('Given up').tap();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Statistics' }).tap();
  await expect(page.getByRole('columnheader', { name: /Ann|Begoña/ })).toHaveText(['Begoña', 'Ann']);
  await expect(page.getByRole('figure')).toContainText(/From \d+ to \d+ since/);
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Play / }).tap();
  await table.awaitTurn();
  expect((await savedEntries(page)).filter(({ kind, deals }) => kind === 'local' && deals === 1)).toHaveLength(4);
});

test('a record is kept once however it is opened, beside the match under way', async ({ page, table }) => {
  await openMatch(page, opening({ moves: '8H>N' }));
  const record = printRecord(played(1));
  for (const [button, shown] of [
    ['Show the result', table.result],
    ['Step through it', page.getByRole('slider')],
    ['Step through it', page.getByRole('slider')],
  ]) {
    await importFile(page, record);
    await page.getByRole('button', { name: button }).tap();
    await expect(shown).toBeVisible();
    expect((await savedEntries(page)).map(({ kind, state }) => `${kind} ${state}`)).toEqual([
      'imported finished',
      'local under-way',
    ]);
  }
});

test('a daily deal is finished after midnight as its own day’s, and can be deleted', async ({ page, table }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 2, 0, 5));
  await seedSettings(page);
  const match = printRecord(arrangedMatch({ ...CARDS, moves: '8H>N' }));
  await seedStorage(page, { 'daily-game': envelope({ id: 'daily-2027-03-01', tab: 'closed', match }) });
  await page.goto('./#/daily');
  await page.getByRole('link', { name: 'Mar 1, 2027' }).tap();
  await table.playDeal();
  await page.goto('./#/daily/2027-03-01');
  await expect(page.getByText('Won in 1 turn')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Review' })).toBeVisible();

  await page.goto('./#/history');
  await page.locator('summary', { hasText: 'Mar 1, 2027' }).tap();
  await page.getByRole('button', { name: 'Delete' }).tap();
  await table.dialog.getByRole('button', { name: 'Delete' }).tap();
  await page.goto('./#/daily/2027-03-01');
  await expect(page.getByText('Won in 1 turn')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Review' })).toBeHidden();
});

test('a player who typed no name is spoken to in Spanish, and a guest named “You” is not', async ({ page, table }) => {
  const you = { name: 'You', bot: null };
  const [own, online] = historyOf(
    [
      [you, BOT],
      [you, { name: 'Ann', bot: null }],
    ].map((players) => arrangedMatch({ ...CARDS, players, moves: WIN })),
  );
  await seedSettings(page, { language: 'es' });
  await seedLibrary(page, [own, { ...online, kind: 'online', seat: 1 }]);
  await page.goto('./#/history');
  await expect(page.locator('summary strong')).toHaveText(['Ganaste', 'Ganó You']);
  for (const [id, name, ending] of [
    ['m0', 'Tú', 'Ganas la ronda'],
    ['m1', 'You', 'You gana la ronda'],
  ]) {
    await page.goto(`./#/replay/${id}`);
    await expect(page.locator('.seat bdi').first()).toHaveText(name);
    await page.getByRole('slider').press('End');
    await expect(table.status).toContainText(ending);
  }
});

test('a bad file is refused with the reason, and nothing is lost', async ({ page }) => {
  await openMatch(page, opening());
  const everything = async () => [await page.evaluate(() => ({ ...localStorage })), await savedEntries(page)];
  const before = await everything();
  for (const [content, reason] of [
    [readFileSync('src/web/public/icon-192.png'), 'neither a record nor a backup'],
    [BACKUP.subarray(0, 3000), 'damaged or cut short'],
    [BACKUP.toString().replace('"version": 2', '"version": 3'), 'newer version'],
    [BACKUP.toString().replace('jokers=2', 'jokers=9'), 'damaged, in its saved rules (item 1)'],
  ]) {
    await importFile(page, content);
    await expect(page.getByRole('alert')).toContainText(reason);
  }
  expect(await everything()).toEqual(before);
  await expectAccessible(page);
});

test('a thousand matches of the first release keep their moves, and are listed a few at a time', async ({ page }) => {
  await seedLibrary(page, historyOf([played(1), played(2)], 1000));
  await page.goto('./#/history/statistics');
  await expect(page.getByRole('row', { name: 'Lola' }).getByRole('cell').first()).toHaveText('1,000');
  await page.getByRole('link', { name: 'Matches' }).tap();
  await expect(page.locator('summary')).toHaveCount(20);
  await page.getByRole('button', { name: 'Show more' }).tap();
  await expect(page.locator('summary')).toHaveCount(70);
  await expect(page.locator('summary').nth(20)).toBeFocused();
  await page.goto('./#/replay/m999');
  await expect(page.getByRole('slider')).toBeVisible();
});
