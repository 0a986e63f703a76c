import { expectAccessible } from './support/accessibility.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

test('the settings say when the game is stored, and take up the browser’s offer to install it', async ({ page }) => {
  await page.goto('./#/settings');
  await expect(page.getByText('The game is stored on this device')).toBeVisible({ timeout: 120_000 });
  await expect(page.getByText('Add to Home Screen')).toBeVisible();

  // A browser under test makes no offer of its own.
  await page.evaluate(() => {
    const prompt = async () => document.body.setAttribute('data-prompted', '');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Install the game' }).tap();
  await expect(page.locator('body')).toHaveAttribute('data-prompted');
});
