import { envelope, savedEntries, savedMatch, seedSettings, seedStorage } from './support/storage.ts';
import { expect, SIZES, test } from './support/test.ts';

const controls = (page) => page.locator('main').locator('a, button, input, select');
const play = (page) => page.getByRole('button', { name: /^Play / });

test('the home screen has few controls, all in view on every screen, and one press deals', async ({ page }) => {
  await seedSettings(page);
  await page.goto('./');
  await expect(controls(page)).toHaveCount(7);
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    for (const control of await controls(page).all()) await expect(control).toBeInViewport({ ratio: 0.99 });
  }
  await play(page).tap();
  await expect(page.getByRole('region', { name: 'Your hand' })).toBeVisible();
});

test('the chosen opponent and game are remembered, and a double tap starts one game', async ({ page }) => {
  await seedSettings(page);
  await page.goto('./');
  await page.getByRole('button', { name: 'Change' }).tap();
  await page.getByRole('radio', { name: 'Teo' }).check();
  await page.getByRole('radio', { name: 'Classic match' }).check();
  await page.reload();
  await expect(play(page)).toHaveAccessibleName('Play Classic match with Teo');

  await play(page).dblclick();
  await expect(page.getByRole('region', { name: 'Your hand' })).toBeVisible();
  const { players, deal } = await savedMatch(page);
  expect([players[1], deal.rules.target]).toEqual([{ name: 'Teo', bot: 'beginner' }, 25]);
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Continue' })).toHaveText([/^Continue Deal 1 · Teo · \d cards left \d/]);
});

test('the daily deal shows the streak, and is new again after midnight', async ({ page }) => {
  const won = { won: true, turns: 5, cardsLeft: 0 };
  await seedStorage(page, { 'daily-results': envelope({ '2027-03-01': won, '2027-03-02': won }) });
  await page.clock.install({ time: '2027-03-02T12:00:00' });
  await page.goto('./');
  const daily = page.getByRole('link', { name: 'Daily deal' });
  await expect(daily).toContainText('2 days in a row');
  await page.clock.fastForward('12:01:00');
  await expect(daily).toContainText('New today');
});

test('on a phone that lies on its side, nothing is under the notch', async ({ page }) => {
  const NOTCH = 59;
  await page.setViewportSize(SIZES['phone on its side']);
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: NOTCH, right: NOTCH } });
  for (const [screen, heading] of [
    ['', 'Kings in the Corner'],
    ['family', 'Play with family'],
  ]) {
    await page.goto(`./#/${screen}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    for (const control of await controls(page).all()) {
      const { x, width } = await control.boundingBox();
      expect(Math.min(x, SIZES['phone on its side'].width - x - width)).toBeGreaterThanOrEqual(NOTCH - 10);
    }
  }
});

test('with a child, each hand shows when its turn comes, and only the child is helped', async ({ page }) => {
  await seedSettings(page);
  await page.goto('./#/family');
  await page.getByRole('link', { name: 'With a child' }).tap();
  await page.getByLabel('Name of player 1').fill('Pip');
  await page.getByLabel('Name of player 2').fill('Gran');
  await page.reload();
  await expect(page.getByLabel('Help for Pip')).toBeChecked();
  await expect(page.getByLabel('Help for Gran')).not.toBeChecked();
  await page.getByRole('button', { name: 'Deal', exact: true }).tap();

  await expect(page.getByRole('region', { name: 'Your hand' }).getByRole('button')).toHaveCount(8);
  await expect(page.getByRole('button', { name: 'show my cards' })).toHaveCount(0);
  expect((await savedEntries(page))[0].options).toMatchObject({ helped: [0], openHands: true });
});

test('a child who is left alone at the table gets the gentlest bot', async ({ page }) => {
  await page.goto('./#/child');
  await page.getByRole('button', { name: 'Remove player 2' }).tap();
  await expect(page.getByRole('checkbox', { name: 'Teo' })).toBeChecked();
  await page.getByRole('checkbox', { name: 'Teo' }).uncheck();
  await expect(page.getByRole('alert')).toContainText('2 to 6 players');
  await expect(page.getByRole('button', { name: 'Deal', exact: true })).toBeDisabled();
});

test('the fonts do not wait for the first screen, whose buttons they would move', async ({ page }) => {
  const fonts = [];
  page.on('request', (request) => request.resourceType() === 'font' && fonts.push(request.url()));
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('./');
  await expect.poll(() => fonts).toHaveLength(2);
});
