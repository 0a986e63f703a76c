import { expectAccessible } from './support/accessibility.ts';
import { expect, test } from './support/test.ts';

test('the strategy page is reached from home, is accessible, and leads to the puzzles', async ({ page }) => {
  await page.goto('./');
  for (const name of ['Learn', 'Strategy']) await page.getByRole('link', { name }).tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^How to win/);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Find the way out in the puzzles' }).tap();
  await expect(page.getByRole('heading', { name: 'Fiendish' })).toBeVisible();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the Spanish page shows its figures, and leads to the Spanish rules', async ({ page }) => {
    await page.goto('./es/strategy.html');
    await expect(page.getByRole('table')).toHaveCount(9);
    await expect(page.getByRole('cell').first()).toHaveText(/^Ayuda \d\d,\d\s%\s±\s\d,\d$/);
    await page.getByRole('link', { name: 'Lee las reglas' }).tap();
    await expect(page).toHaveURL(/\/es\/rules\.html$/);
  });
});
