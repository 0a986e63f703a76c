import { en } from '../src/text/en/index.ts';
import { LANGUAGE_CODES, loadCatalog } from '../src/text/languages.ts';
import { expectAccessible } from './support/accessibility.ts';
import { seedSettings } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const LIGHT_PAPER = 'rgb(246, 241, 229)';

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the rules can be read, with real cards, a link to each answer, and variants folded away', async ({ page }) => {
    await page.goto('./rules.html');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('How to play Kings in the Corner');
    await expect(page.locator('.court-KS').first()).toHaveCSS('background-image', /KS-.*\.svg/);
    await expect(page.getByRole('button')).toHaveCount(0);
    await expect(page.getByRole('link', { name: 'Score pad' })).toHaveAttribute('href', './#/pad');
    await page.getByRole('link', { name: 'Common questions' }).tap();
    await page.getByRole('link', { name: 'When do I draw?' }).tap();
    await expect(page.locator(':target')).toContainText('At the start of every turn');
    await expect(page.getByRole('table')).toHaveCount(0);
    await page.getByRole('heading', { name: 'Where the rule books differ' }).tap();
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

test('the page follows the player’s own theme, and unfolds what a link leads to', async ({ page }) => {
  await seedSettings(page, { theme: 'light' });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('./rules.html#option-jokers');
  await expect(page.locator('body')).toHaveCSS('background-color', LIGHT_PAPER);
  await expect(page.getByRole('heading', { name: 'Jokers' })).toBeInViewport();
});

/** The page as a printer gets it: its sides on each paper, its smallest type in points, and its inks. */
async function printed(page) {
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  const sides = [];
  for (const format of ['Letter', 'A4']) {
    sides.push((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length);
  }
  const type = await page.evaluate(() =>
    [...document.body.querySelectorAll('*')]
      .filter((element) => element.checkVisibility() && [...element.childNodes].some((node) => node.data?.trim()))
      .map((element) => {
        const { fontSize, color } = getComputedStyle(element);
        return { points: Number.parseFloat(fontSize) * 0.75 * (element.getScreenCTM?.().a ?? 1), color };
      }),
  );
  return {
    sides,
    smallest: Math.min(...type.map(({ points }) => points)),
    inks: new Set(type.map(({ color }) => color)),
  };
}

async function expectOneSheet(page) {
  const { sides, smallest, inks } = await printed(page);
  expect(Math.max(...sides)).toBeLessThanOrEqual(2);
  expect(smallest).toBeGreaterThan(9.99);
  expect([...inks]).toEqual(['rgb(0, 0, 0)']);
  await expect(page.locator('.blank-sheet')).toBeVisible();
}

for (const language of LANGUAGE_CODES) {
  test(`in ${language} the game takes two phone screens, prints on one sheet, and is accessible`, async ({ page }) => {
    await page.goto(`./${(await loadCatalog(language)).app.rulesPage}`);
    await page.evaluate(() => document.fonts.ready);
    expect((await page.getByRole('navigation').boundingBox()).y).toBeLessThan(2 * 640);
    await expectOneSheet(page);

    await page.emulateMedia({ media: 'screen' });
    await page.setViewportSize({ width: 320, height: 568 });
    for (const fold of await page.locator('summary').all()) await fold.tap();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);
  });
}

test('a family’s own rules print alone, on one sheet', async ({ page }) => {
  await seedSettings(page);
  await page.goto('./#/setup');
  await page.getByText(en.setup.ownRules).tap();
  await page.getByLabel(en.setup.setName).fill('Grandma’s');
  const print = page.getByRole('button', { name: 'Print the rules' });
  await print.tap();
  await print.tap();
  await expectOneSheet(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Kings in the Corner · Grandma’s');

  await page.keyboard.press('Shift');
  await expect(page.locator('.blank-sheet')).toHaveCount(0);
  await expect(print).toBeVisible();
});
