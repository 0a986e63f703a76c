import { opening } from './support/positions.ts';
import { openMatch, savedMatch } from './support/storage.ts';
import { expect, test } from './support/test.ts';

async function middleOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** While the page's clock stands still, two taps are a double tap however slow the machine is. */
async function stopClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

test.beforeEach(({ page }) => page.clock.install());

test('a double tap on the menu leaves it open', async ({ page, table }) => {
  await openMatch(page, opening());
  const spot = await middleOf(page.getByRole('button', { name: 'Menu' }));
  await stopClock(page);
  await page.touchscreen.tap(...spot);
  const opened = await table.dialog.elementHandle();
  await page.touchscreen.tap(...spot);
  expect(await opened.isVisible()).toBe(true);
});

test('taps that close a dialog do not press End turn behind it', async ({ page, table }) => {
  await openMatch(page, opening());
  const endTurn = await middleOf(table.endTurn);
  await page.getByRole('button', { name: 'Menu' }).tap();
  await table.dialog.getByRole('button', { name: 'Close' }).tap({ trial: true });
  await stopClock(page);
  await page.touchscreen.tap(...endTurn);
  await page.touchscreen.tap(...endTurn);
  await expect(table.dialog).toBeHidden();
  await page.clock.resume();
  expect((await savedMatch(page)).deal.moves).toEqual([]);
});

/** Double taps a button that gives way to the table, and counts the taps that land on the table itself. */
async function tapsThrough(page, button) {
  await button.tap({ trial: true });
  const spot = await middleOf(button);
  await stopClock(page);
  await page.touchscreen.tap(...spot);
  await expect(button).toBeHidden();
  await expect(page.locator('.board')).toBeVisible();
  await page.evaluate(() => {
    window.landed = 0;
    document.querySelector('.table').addEventListener('pointerdown', () => window.landed++);
  });
  await page.touchscreen.tap(...spot);
  return page.evaluate(() => window.landed);
}

test('a double tap on Next deal presses nothing in the new deal', async ({ page }) => {
  await openMatch(page, opening({ hands: ['8H 7S 6D', 'KS QH 2C'], rules: 'pagat', moves: '8H>N 7S>N 6D>N' }));
  expect(await tapsThrough(page, page.getByRole('button', { name: 'Next deal' }))).toBe(0);
});

test('a double tap on the button that starts a match presses nothing in it', async ({ page }) => {
  await page.goto('./#/setup');
  expect(await tapsThrough(page, page.getByRole('button', { name: 'Deal', exact: true }))).toBe(0);
});
