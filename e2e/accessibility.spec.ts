import { ANN } from '../src/record/testing/arranged.ts';
import { expectAccessible } from './support/accessibility.ts';
import { opening, sixPlayers } from './support/positions.ts';
import { openMatch, seedStorage } from './support/storage.ts';
import { expect, SIZES, test } from './support/test.ts';

test('axe finds nothing on the home screen or the screens that it leads to', async ({ page }) => {
  await seedStorage(page, { 'rule-sets': 'damaged' });
  await page.goto('./#/setup');
  await page.getByText('House rules').tap();
  await page.getByLabel('Play to').fill('501');
  await expectAccessible(page);
  for (const [screen, heading] of [
    ['', 'Kings in the Corner'],
    ['guide', 'Learn'],
    ['family', 'Play with family'],
    ['child', 'With a child'],
    ['settings', 'Settings'],
    ['import', 'Your games'],
    ['constructor', 'Nothing here'],
  ]) {
    await page.goto(`./#/${screen}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await expectAccessible(page);
  }
  await page.goto('./#/');
  await page.getByRole('button', { name: 'Change' }).tap();
  await page.getByRole('dialog').waitFor();
  await expectAccessible(page);
});

test('axe finds nothing at the table or in its dialogs', async ({ page, table }) => {
  await openMatch(page, sixPlayers());
  await table.tap('8H>E');
  await expectAccessible(page);
  for (const buttons of [
    ['Score sheet'],
    ['Rules of this table'],
    ['What happened'],
    ['Menu'],
    ['Menu', 'Controls and keys'],
  ]) {
    for (const name of buttons) await page.getByRole('button', { name }).tap();
    await table.dialog.waitFor();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
  await table.endTurn.tap();
  await table.awaitTurn();
  await expectAccessible(page);
  await page.setViewportSize(SIZES.desktop);
  await expectAccessible(page);
});

test("axe finds nothing in the hand-over, the joker's question or the result", async ({ page, table }) => {
  const players = [ANN, { name: 'Cy', bot: null }];
  await openMatch(
    page,
    opening({ rules: 'chips jokers=2', players, hands: ['8H 7S *', 'KS QH 2C'], moves: '8H>N 7S>N' }),
  );
  const showCards = page.getByRole('button', { name: 'show my cards' });
  await expect(showCards).toBeEnabled();
  await expectAccessible(page);
  await showCards.tap();
  await table.tap({ kind: 'card', card: '*KH', to: 'NE' });
  await page.locator('.joker-choices').waitFor();
  await expectAccessible(page);
  await page.locator('.joker-choices button').first().tap();
  await expect(table.result).toBeVisible();
  await expectAccessible(page);
});

test('with reduced motion nothing moves', async ({ page, table }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openMatch(page, opening(), { speed: 'slow' });
  await table.tap('8H>N');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test.describe('in a Spanish browser', () => {
  test.use({ locale: 'es-MX' });

  test('the game speaks Spanish, with plurals and genders, until English is chosen', async ({ page, table }) => {
    await openMatch(page, opening());
    await expect(page.locator('html')).toHaveAttribute('lang', 'es');
    await table.tap('JD>N');
    await expect(table.status).toContainText('Una jota roja necesita una reina negra');
    await page.getByRole('button', { name: 'Terminar turno' }).tap();
    await expect(table.spoken).toContainText('Bo robó 1 carta');
    await expect(page.locator('.stock')).toHaveAccessibleName(/^Mazo: 3\d cartas$/);

    await page.goto('./#/settings');
    await page.getByLabel('Idioma').selectOption('English');
    await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  });
});
