import { expectAccessible } from './support/accessibility.ts';
import { seedSettings } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const LIGHT_PAPER = 'rgb(246, 241, 229)';

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the rules can be read, with real cards, in both languages', async ({ page }) => {
    await page.goto('./rules.html');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('How to play');
    await expect(page.getByRole('img', { name: 'King of spades' }).locator('.court')).toHaveCSS(
      'background-image',
      /KS-.*\.svg/,
    );
    await expect(page.getByRole('button', { name: 'Play here' })).toBeHidden();
    await page.getByRole('link', { name: 'Common questions' }).tap();
    await expect(page.getByRole('heading', { name: 'When do I draw?' })).toBeInViewport();
    await expect(page.getByRole('row', { name: 'When to draw' }).locator('strong')).toHaveCount(4);

    await page.getByRole('link', { name: 'Español' }).tap();
    await expect(page.locator('html')).toHaveAttribute('lang', 'es');
    await expect(page.getByRole('heading', { name: '¿Se puede partir un montón?' })).toBeVisible();
    await expect(page.locator('body')).toHaveCSS('background-color', LIGHT_PAPER);
  });

  test('the page follows a dark system, and prints in black', async ({ page }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.goto('./rules.html');
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(19, 26, 23)');
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('main')).toHaveCSS('color', 'rgb(0, 0, 0)');
    await expect(page.getByRole('navigation')).toBeHidden();
  });
});

test('the page follows the player’s own theme', async ({ page }) => {
  await seedSettings(page, { theme: 'light' });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('./rules.html');
  await expect(page.locator('body')).toHaveCSS('background-color', LIGHT_PAPER);
});

for (const address of ['rules.html', 'es/rules.html']) {
  test(`${address} is accessible, and fits the narrowest phone`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(`./${address}`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);
  });
}
