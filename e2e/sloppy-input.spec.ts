import { opening } from './support/positions.ts';
import { openMatch, savedMatch } from './support/storage.ts';
import { expect, test } from './support/test.ts';

async function middleOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Two taps on one spot. The page's clock stands still, so they are a double tap however slow the machine is. */
async function doubleTap(page, spot) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.touchscreen.tap(...spot);
  await page.touchscreen.tap(...spot);
  await page.clock.resume();
}

test.beforeEach(({ page }) => page.clock.install());

test('a double tap on the menu leaves it open', async ({ page, table }) => {
  await openMatch(page, opening());
  await doubleTap(page, await middleOf(page.getByRole('button', { name: 'Menu' })));
  await expect(table.dialog).toBeVisible();
});

test('taps that close a dialog do not press End turn behind it', async ({ page, table }) => {
  await openMatch(page, opening());
  const endTurn = await middleOf(table.endTurn);
  await page.getByRole('button', { name: 'Menu' }).tap();
  await doubleTap(page, endTurn);
  await expect(table.dialog).toBeHidden();
  expect((await savedMatch(page)).deal.moves).toEqual([]);
});

test('a double tap on Next deal presses nothing in the new deal', async ({ page, table }) => {
  await openMatch(page, opening({ hands: ['8H 7S 6D', 'KS QH 2C'], rules: 'pagat', moves: '8H>N 7S>N 6D>N' }));
  const spot = await middleOf(page.getByRole('button', { name: 'Next deal' }));
  await page.evaluate(() => {
    window.pressed = [];
    addEventListener('click', ({ target }) => window.pressed.push(target.closest('.table')), { capture: true });
  });
  await doubleTap(page, spot);
  await expect(table.result).toBeHidden();
  expect(await page.evaluate(() => window.pressed.filter(Boolean).length)).toBe(1);
});
