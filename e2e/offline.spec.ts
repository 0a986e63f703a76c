import { playFromHome } from './support/home.ts';
import { opening } from './support/positions.ts';
import { fileAt, SUB_PATH, startStaticHost } from './support/static-host.ts';
import { openMatch, savedMatch, seedSettings } from './support/storage.ts';
import { expect, IN_WHOLE_BROWSER, test as onGameServer } from './support/test.ts';

const test = onGameServer.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startStaticHost();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

onGameServer.use({ serviceWorkers: 'allow' });

const heading = (page) => page.getByRole('heading', { level: 1 });
const scriptOf = (page) => page.locator('script[src]');

function untilKeptOffline(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** Publishes a release, and lets the page find it as it does when the player comes back to it. */
async function publishUpdate(page, host) {
  host.release = '2';
  await page.evaluate(() => {
    document.dispatchEvent(new Event('visibilitychange'));
    return new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', () => resolve()));
  });
  await untilKeptOffline(page);
}

/** The folders of hashed files on the device: one for each release. */
function storedReleases(page) {
  return page.evaluate(async () => {
    const stored = await (await caches.open((await caches.keys())[0])).keys();
    return [...new Set(stored.flatMap(({ url }) => url.match(/assets\d*/) ?? []))];
  });
}

function putAway(page) {
  return page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
}

test('after one visit, everything local works with the host gone', async ({ page, context, host, table }) => {
  await seedSettings(page);
  await page.goto('./');
  await untilKeptOffline(page);
  host.stop();
  await context.setOffline(true);

  await page.reload();
  await playFromHome(page, 'Expert');
  await table.playDeal();
  expect((await savedMatch(page)).players[1].bot).toBe('expert');

  for (const [address, title] of [
    ['./#/history', 'Your games'],
    ['./#/puzzles', 'Puzzles'],
    ['./#/daily', 'Daily deal'],
    ['./rules.html', /^How to play/],
    ['./es/rules.html', /^Cómo se juega/],
    ['./strategy.html', /./],
    ['./?from=chat#/settings', 'Settings'],
  ]) {
    await page.goto(address);
    await expect(heading(page)).toHaveText(title);
  }
  await page.getByLabel('Language').selectOption('es');
  await expect(heading(page)).toHaveText('Ajustes');
});

test('an update leaves a match alone, and arrives at the next start', async ({ page, host, table }) => {
  await openMatch(page, opening());
  await untilKeptOffline(page);
  await table.tap('8H>N');
  await publishUpdate(page, host);
  await putAway(page);

  // The bot and the history are fetched only now, from a release that the host no longer has.
  await table.endTurn.tap();
  await expect.poll(async () => (await savedMatch(page)).deal.turns.length).toBe(2);
  const shown = await table.shown();
  await page.goto('./#/history');
  await expect(heading(page)).toHaveText('Your games');
  await page.goBack();
  await expect(scriptOf(page)).toHaveAttribute('src', /assets\//);

  await page.reload();
  await expect(scriptOf(page)).toHaveAttribute('src', /assets2\//);
  await expect(table.card('KS')).toBeVisible();
  expect(await table.shown()).toEqual(shown);
  await expect.poll(() => storedReleases(page)).toEqual(['assets2']);
});

test('a tab keeps its release beside a newer one, until its home screen is put away', async ({
  page,
  context,
  host,
}) => {
  await openMatch(page, opening());
  await untilKeptOffline(page);
  await publishUpdate(page, host);

  const second = await context.newPage();
  await second.goto(host.url);
  await expect(second.getByRole('link', { name: 'Continue' })).toBeVisible();
  await expect(scriptOf(second)).toHaveAttribute('src', /assets2\//);

  await page.goto('./#/settings');
  await expect(heading(page)).toHaveText('Settings');
  await page.goto('./#/');
  await expect(page.getByRole('link', { name: 'Continue' })).toBeVisible();
  await expect(scriptOf(page)).toHaveAttribute('src', /assets\//);
  expect(await storedReleases(page)).toEqual(['assets', 'assets2']);

  await putAway(page);
  await expect(scriptOf(page)).toHaveAttribute('src', /assets2\//);
  await expect(page.getByRole('link', { name: 'Continue' })).toBeVisible();
});

test('under a sub-path it can be installed, and finds all its files', IN_WHOLE_BROWSER, async ({ page, host }) => {
  await page.goto('./es/rules.html');
  await untilKeptOffline(page);
  await page.getByRole('link', { name: 'Jugar ahora' }).tap();
  await expect(page).toHaveURL(host.url);
  await expect(page.getByRole('button', { name: 'Quick deal' })).toBeVisible();

  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send('Page.getAppManifest');
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], host.url, host.url]);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await page.goto('./#/online');
  await expect(page.getByLabel('Your family’s address')).toBeVisible();
  expect(host.missed).toEqual([`${SUB_PATH}api/info`]);
});

onGameServer('the server’s answers are never taken from the cache', async ({ page }) => {
  await page.goto('./');
  await untilKeptOffline(page);
  for (const path of ['api/info', 'socket.io/?EIO=4&transport=polling']) {
    const [response] = await Promise.all([
      page.waitForResponse((found) => found.url().endsWith(path)),
      page.evaluate((address) => fetch(address).then((answer) => answer.text()), path),
    ]);
    expect([response.ok(), response.fromServiceWorker()]).toEqual([true, false]);
  }
});

test('over plain HTTP it plays without a service worker, and survives a new release', async ({ page, table }) => {
  let release = '';
  // Browsers trust loopback addresses as they do HTTPS, so this name is answered from the build, without a network.
  await page.context().route('**/*', (route) => route.fulfill(fileAt(route.request().url(), release)));
  await seedSettings(page);
  await page.goto(`http://home.test${SUB_PATH}`);
  expect(await page.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
  await page.getByRole('button', { name: 'Quick deal' }).tap();
  if (await table.awaitTurn()) await table.endTurn.tap();
  await expect.poll(async () => (await savedMatch(page)).deal.turns.some(({ seat }) => seat === 1)).toBe(true);

  release = '2';
  await page.evaluate(() => location.assign('#/history'));
  await expect(heading(page)).toHaveText('Your games');
  await expect(scriptOf(page)).toHaveAttribute('src', /assets2\//);
});
