import { printRules } from '../src/record/rules-text.ts';
import { PRESETS, presetRules } from '../src/rules/options.ts';
import { expectAccessible } from './support/accessibility.ts';
import { savedMatch, seedSettings } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const MARKUP = '<img src=x><b>Al</b>';

test.beforeEach(async ({ page }) => {
  await seedSettings(page);
  await page.goto('./#/setup');
});

const deal = (page) => page.getByRole('button', { name: 'Deal', exact: true });

test('seats, names and options are chosen, remembered, and explained at the table', async ({ page, table }) => {
  await page.getByLabel('Name of player 1').fill(MARKUP);
  await page.getByRole('button', { name: 'Add a player' }).tap();
  await page.getByLabel('Who plays seat 3').selectOption('Victor (Expert bot)');
  await page.getByLabel('Rule book').selectOption('pagat');
  await page.getByText('House rules').tap();
  await page.getByLabel('Jokers').selectOption('Two');
  await page.getByLabel('Scoring').selectOption('Face value');
  await expect(page.getByLabel('Scoring')).toHaveAccessibleDescription(/Queen 12, King 13/);
  await page.getByRole('button', { name: 'suits a match to 150' }).tap();

  await page.reload();
  await deal(page).tap();
  await expect(page.locator('.my-seat')).toContainText(MARKUP);
  const match = await savedMatch(page);
  expect(printRules(match.deal.rules)).toBe('pagat jokers=2 scoring=pips target=150');
  expect(match.players.map(({ bot }) => bot)).toEqual([null, 'casual', 'expert']);

  await page.getByRole('button', { name: 'Rules of this table' }).tap();
  await expect(table.dialog).toContainText('Pagat rules, with 3 changes');
  await expect(table.dialog.getByText('You draw as your turn ends.')).toBeInViewport();
  await expect(table.dialog.getByText('Two jokers stand for any card.')).toBeInViewport();
});

test('a table that cannot be played says why', async ({ page }) => {
  for (let added = 0; added < 4; added++) await page.getByRole('button', { name: 'Add a player' }).tap();
  await page.getByText('House rules').tap();
  await page.getByLabel('Cards dealt').fill('9');
  await expect(page.getByRole('alert')).toHaveText('One deck cannot give 6 players 9 cards each; the most is 8.');
  await page.getByLabel('Cards dealt').fill('');
  await expect(page.getByRole('alert')).toHaveText('“Cards dealt” takes a whole number from 3 to 13.');
  await page.getByLabel('Cards dealt').fill('8');
  await page.getByLabel('Name of player 2').fill('x'.repeat(25));
  await expect(page.getByRole('alert')).toHaveText('A name is 1 to 24 characters.');
  await page.getByLabel('Name of player 2').fill('Ann');
  await page.getByLabel('Name of player 5').fill(' ANN');
  await expect(page.getByRole('alert')).toContainText('Two players are called “Ann”.');
  await expect(deal(page)).toBeDisabled();
});

test('a short match with a family’s own values outlasts a look at the other rule books', async ({ page }) => {
  await expect(page.getByText(/^About 1\d deals and \d+ minutes/)).toBeVisible();
  await page.getByLabel('Length').selectOption('A few deals');
  await expect(page.getByText(/^About \d minutes/)).toBeVisible();
  await page.getByText('House rules').tap();
  await page.getByLabel('When to draw').selectOption('End of turn');
  await page.getByLabel('Scoring').selectOption('Your own values');
  await page.getByLabel('Value of A').fill('');
  await expect(page.getByRole('alert')).toHaveText('Each card costs a whole number from 1 to 99.');
  await page.getByLabel('Value of A').fill('15');
  for (const book of ['pagat', 'jaques']) await page.getByLabel('Rule book').selectOption(book);
  await expectAccessible(page);
  await deal(page).tap();
  await expect(page.locator('.my-seat')).toBeVisible();
  expect(printRules((await savedMatch(page)).deal.rules)).toBe(
    'jaques draw=end card-values=15/1/1/1/1/1/1/1/1/1/1/1/10 target=0 deals=3',
  );
});

test('house rules are named, saved, and shared as a link', async ({ page, context, newDevice }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByLabel('Play to').fill('50');
  await page.getByText('Your family’s rules').tap();
  await page.getByLabel('A name for these rules').fill('Grandma Philomena’s Sunday rules');
  await expect(page.getByRole('alert')).toHaveText('A name is 1 to 24 characters.');
  await page.getByLabel('A name for these rules').fill('Nana’s / 100%');
  await page.getByLabel('A name for these rules').press('Enter');
  await page.getByRole('button', { name: 'Add a player' }).tap();
  await page.getByLabel('A name for these rules').press('Enter');
  await page.getByRole('button', { name: 'Replace' }).tap();
  await page.getByLabel('Rule book').selectOption('chips');
  await page.getByRole('button', { name: 'Remove player 3' }).tap();
  await page.getByRole('button', { name: 'Nana’s / 100% 3 players' }).tap();
  await page.getByLabel('Who plays seat 3').selectOption('expert');
  await page.getByRole('button', { name: 'Share a link' }).tap();
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();

  const cousin = await newDevice();
  await cousin.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(cousin.getByText('Someone shared “Nana’s / 100%” with you.')).toBeVisible();
  await expect(cousin.getByLabel('Play to')).toHaveValue('50');
  await expect(cousin.getByLabel('Who plays seat 3')).toHaveValue('expert');
  await cousin.getByLabel('Play to').fill('60');
  await cousin.reload();
  await expect(cousin.getByLabel('Play to')).toHaveValue('60');
  await cousin.getByLabel('Play to').fill('50');
  await deal(cousin).click();
  await cousin.getByRole('button', { name: 'Rules of this table' }).click();
  await expect(cousin.getByRole('heading', { name: 'Nana’s / 100%' })).toHaveCount(2);

  await page.goto('./#/setup/classic%20hand%3D99');
  await expect(page.getByRole('alert')).toContainText('"99" is no value for hand');
});

test('with no clipboard to write to, as on plain HTTP, a link can still be copied', async ({ page, table }) => {
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await page.getByText('Your family’s rules').tap();
  await page.getByRole('button', { name: 'Share a link' }).tap();
  await table.dialog.getByRole('button', { name: 'Copy' }).tap();
  await page.getByLabel('A name for these rules').press('ControlOrMeta+v');
  await expect(page.getByLabel('A name for these rules')).toHaveValue(/#\/setup\/classic\/\/2\/person%2Ccasual$/);
});

for (const preset of PRESETS.filter((name) => name !== 'classic' && name !== 'bicycle')) {
  test(`a deal is played under ${preset} rules`, async ({ page, table }) => {
    await page.getByLabel('Rule book').selectOption(preset);
    await deal(page).tap();
    await table.playDeal(presetRules(preset));
    const { scores } = (await savedMatch(page)).deal;
    await expect(table.result.locator('tfoot td')).toHaveText(scores.map(String));
  });
}
