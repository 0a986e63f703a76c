import { readFileSync, writeFileSync } from 'node:fs';
import { parseRecord } from '../src/record/read.ts';
import { arrangedMatch, BOT } from '../src/record/testing/arranged.ts';
import { historyOf, played } from '../src/web/data/matches/testing/played.ts';
import { expectAccessible } from './support/accessibility.ts';
import { opening } from './support/positions.ts';
import { envelope, openMatch, readStorage, savedMatch, seedSettings, seedStorage } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const BACKUP = readFileSync(new URL('../fixtures/compat/backup-1.json', import.meta.url));
const everything = (page) => page.evaluate(() => ({ ...localStorage }));

async function importFile(page, content) {
  const path = test.info().outputPath('backup.json');
  writeFileSync(path, content);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Import a backup' }).tap(),
  ]);
  await chooser.setFiles(path);
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).tap()]);
  return readFileSync(await file.path());
}

test('a finished match is counted, and can be saved, replayed and deleted', async ({ page, table }) => {
  const hands = ['8H 7S 6D', 'AS AH KD'];
  await openMatch(page, arrangedMatch({ rules: 'bicycle', hands, sides: '9C 2D 2S JS', stock: '5C' }));
  await table.playDeal();
  await page.goto('./#/history');
  await expect(page.getByRole('row', { name: 'Casual 2 players' }).getByRole('cell')).toHaveText(['1', '1', '100%']);

  await page.getByText('You won').tap();
  expect(parseRecord(await download(page, 'Save as .kic')).value.deal.winners).toEqual([0]);
  await expect(page.getByRole('link', { name: 'Review' })).toHaveAttribute('href', '#/review/test');
  await page.getByRole('link', { name: 'Replay' }).tap();
  await expect(page.locator('.board')).toBeVisible();

  await page.goto('./#/history');
  await page.getByText('You won').tap();
  await page.getByRole('button', { name: 'Delete' }).tap();
  await table.dialog.getByRole('button', { name: 'Delete' }).tap();
  await expect(page.getByText('The matches that you finish will be here')).toBeVisible();
  await expectAccessible(page);
});

test('a backup carries everything to another device', async ({ page }) => {
  await page.goto('./#/history');
  await importFile(page, BACKUP);
  await expect(page.getByRole('status')).toContainText('6 matches');
  await page.getByText('Not finished').tap();
  await expectAccessible(page);
  const exported = await download(page, 'Export everything');
  const before = await everything(page);

  await page.evaluate(() => localStorage.clear());
  await importFile(page, exported);
  await expect.poll(() => everything(page)).toEqual(before);
  await importFile(page, exported);
  await expect(page.getByRole('status')).toHaveText('This backup has nothing new for this device.');
  await page.goto('./#/');
  await page.getByRole('link', { name: 'Continue' }).tap();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Deal 2');
});

test('an import keeps the match in progress, and the backup’s can be played on', async ({ page, table }) => {
  await openMatch(page, opening({ moves: '8H>N' }));
  await page.goto('./#/history');
  await importFile(page, BACKUP);
  await expect(page.getByRole('status')).toContainText('ready to play on');
  expect((await savedMatch(page)).players[0].name).toBe('Ann');

  await page.locator('summary', { hasText: 'Not finished' }).first().tap();
  await page.getByRole('button', { name: 'Play on' }).tap();
  await table.dialog.locator('.button.primary').tap();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Deal 2');
});

test('a match that was finished on another device stays finished', async ({ page }) => {
  const [entry] = historyOf([played(1)]);
  const stores = { match: { version: 1, data: null }, history: { version: 1, data: [{ ...entry, id: 'test' }] } };
  await openMatch(page, played(1, { moves: 1 }));
  await page.goto('./#/history');
  await importFile(page, JSON.stringify({ ...JSON.parse(BACKUP), stores }));
  await expect(page.getByRole('status')).toContainText('1 match');
  await page.locator('summary').tap();
  await page.getByRole('link', { name: 'Replay' }).tap();
  await expect(page.locator('.board')).toBeVisible();
  await page.goto('./#/');
  await expect(page.getByRole('button', { name: 'Quick deal' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Continue' })).toBeHidden();
});

for (const [language, name, listed, ending] of [
  ['en', 'You', 'You won', 'You win the deal'],
  ['es', 'Tú', 'Ganaste', 'Ganas la ronda'],
]) {
  test(`the list and the replay speak to a player who kept the name “${name}”`, async ({ page, table }) => {
    const players = [{ name, bot: null }, BOT];
    const cards = { hands: ['8H 7S 6D', 'AS AH KD'], sides: '9C 2D 2S JS', stock: '5C' };
    const match = arrangedMatch({ rules: 'bicycle', players, ...cards, moves: '8H>N 7S>N 6D>N 5C>N' });
    await seedSettings(page, { language });
    await seedStorage(page, { history: envelope([{ ...historyOf([match])[0], source: 'imported' }]) });
    await page.goto('./#/history');
    await expect(page.locator('summary strong')).toHaveText(listed);
    await page.goto('./#/replay/m0');
    await expect(table.spoken).toContainText(/Your turn|Robaste 1 carta\. Tu turno/);
    await page.getByRole('slider').press('End');
    await expect(table.status).toContainText(ending);
  });
}

test('a bad file is refused with the reason, and nothing is lost', async ({ page }) => {
  await openMatch(page, opening());
  await page.goto('./#/history');
  const before = await everything(page);
  for (const [content, reason] of [
    ['Dear Grandma', 'not a backup'],
    [BACKUP.subarray(0, 3000), 'damaged or cut short'],
    [BACKUP.toString().replace('"version": 1', '"version": 2'), 'newer version'],
    [BACKUP.toString().replace('jokers=2', 'jokers=9'), 'damaged, in its saved rules (item 1)'],
    [Buffer.alloc(25_000_001), 'over 25 MB'],
  ]) {
    await importFile(page, content);
    await expect(page.getByRole('alert')).toContainText(reason);
  }
  expect(await everything(page)).toEqual(before);
  await expectAccessible(page);
});

test('a thousand matches are listed a few at a time, and give way when storage is full', async ({ page, table }) => {
  await seedStorage(page, { history: envelope(historyOf([played(1), played(2)], 1000)) });
  await openMatch(page, opening());
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await table.tap('8H>N');
  await table.tap('7S>N');
  expect((await savedMatch(page)).deal.moves).toHaveLength(2);
  expect(JSON.parse(await readStorage(page, 'history')).data.at(-1).record).toBeNull();

  await page.goto('./#/history');
  await expect(page.getByRole('row', { name: 'Casual' }).getByRole('cell').first()).toHaveText('1,000');
  await expect(page.locator('summary')).toHaveCount(10);
  await page.getByRole('button', { name: 'Show more' }).tap();
  await expect(page.locator('summary')).toHaveCount(60);
  await expect(page.locator('summary').nth(10)).toBeFocused();
});
