import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { devices } from '@playwright/test';
import { seedShuffles } from '../src/random/testing/seed-shuffles.js';
import { startServer } from '../src/server/server.ts';
import { startPushService } from '../src/server/testing/push-service.ts';
import { ScriptPlayer } from './online/script-player.ts';
import { expectAccessible } from './support/accessibility.ts';
import { test as base, expect, IN_WHOLE_BROWSER } from './support/test.ts';

/** Ann hosts from a script, and Bo's personal link is open in the page. The server calls only the stand-in. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  push: async ({}, use) => {
    const push = await startPushService();
    await use(push);
    push.close();
  },
  lobby: async ({ push, page, seed }, use) => {
    seedShuffles(seed);
    const data = mkdtempSync(join(tmpdir(), 'kings-corner-'));
    const options = {
      port: 0,
      host: '127.0.0.1',
      data,
      expireDays: 1,
      logLevel: 'silent',
      timing: { notice: 0, sweep: 50 },
    };
    const server = await startServer({ ...options, isPushService: push.isPushService });
    const url = server.addresses.local;
    const [ann, bo] = ['Ann', 'Bo'].map((name) => new ScriptPlayer(url, name));
    const code = await ann.create({ rules: 'classic', seats: [null] });
    await bo.sit(code);
    // A real subscription would come from the browser maker's service.
    await page.addInitScript((subscription) => {
      const made = { ...subscription, options: {}, toJSON: () => subscription, unsubscribe: async () => true };
      PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => made;
    }, push.subscription());
    const link = `${url}#/table/${code}/${bo.token}`;
    await page.goto(link);
    await use({ url, code, ann });
    await server.close();
    rmSync(data, { recursive: true });
  },
});

test.describe('where notices are allowed', IN_WHOLE_BROWSER, () => {
  test.use({ serviceWorkers: 'allow', permissions: ['notifications'], locale: 'es-MX' });

  test('a player turns them on, is told in their language, and turns them off', async ({
    page,
    context,
    push,
    lobby,
  }) => {
    const shown = () =>
      page.evaluate(async () => {
        const notices = await (await navigator.serviceWorker.ready).getNotifications();
        return notices.map(({ title, body }) => `${title}: ${body}`);
      });
    await page.getByRole('button', { name: 'Avísame cuando me toque' }).tap();
    await page.getByRole('button', { name: 'Activar los avisos' }).tap();
    await expect(page.getByText('Los avisos de esta mesa están activados')).toBeVisible();
    await expectAccessible(page);

    await page.goto(`${lobby.url}#/`);
    await lobby.ann.send({ type: 'start' });
    await lobby.ann.send({ type: 'move', move: 'end' });
    const { notice } = await push.request(1);
    const browser = await context.newCDPSession(page);
    const registered = new Promise((resolve) => browser.on('ServiceWorker.workerRegistrationUpdated', resolve));
    await browser.send('ServiceWorker.enable');
    const [{ registrationId }] = (await registered).registrations;
    const deliver = (message) =>
      browser.send('ServiceWorker.deliverPushMessage', {
        origin: lobby.url,
        registrationId,
        data: JSON.stringify(message),
      });
    await deliver({ ...notice, body: 'Antes' });
    await expect.poll(shown).toEqual(['Tu partida con Ann: Antes']);
    await deliver(notice);
    await expect.poll(shown).toEqual(['Tu partida con Ann: Te toca.']);

    await page.goto(`${lobby.url}#/table/${lobby.code}`);
    await expect.poll(shown).toEqual([]);
    await page.getByRole('button', { name: 'Menú' }).tap();
    await page.getByRole('button', { name: 'Avisos activados' }).tap();
    const unsubscribed = page.waitForResponse('**/api/unsubscribe');
    await page.getByRole('button', { name: 'Desactivar los avisos' }).tap();
    expect((await unsubscribed).ok()).toBe(true);
    await expect(page.getByRole('button', { name: 'Activar los avisos', exact: true })).toBeVisible();
  });

  test('a member who is away is called to a table by a notice', async ({ page, push, lobby }) => {
    const { room } = await lobby.ann.send({ type: 'make-room', roomName: 'Primos' });
    await page.locator(`header [href="#/room/${room.code}"]`).tap();
    await page.getByRole('button', { name: 'Más' }).tap();
    await page.getByRole('button', { name: 'Avísame cuando me llamen' }).tap();
    await page.getByRole('button', { name: 'Activar los avisos' }).tap();
    await expect(page.getByText('Los avisos de esta sala están activados')).toBeVisible();
    await page.goto('about:blank');

    const call = async (ask, { members }) => {
      const away = async () => (await ask({ type: 'room-attention', looking: true })).members[1].presence;
      await expect.poll(away, { intervals: [200] }).toBe('away');
      await ask({ type: 'start-table', id: 'called', call: [members[1].id] });
    };
    await lobby.ann.visit(call, { type: 'open-room', code: room.code, token: lobby.ann.token });
    const { notice } = await push.request(1);
    expect(notice).toMatchObject({ code: room.code, isRoom: true, body: 'Ann te llama a una mesa.' });
  });
});

test.describe('a subscription that is on', IN_WHOLE_BROWSER, () => {
  test.use({ serviceWorkers: 'allow', permissions: ['notifications'] });

  test('follows the browser to a new endpoint, and says when it cannot be renewed', async ({
    page,
    context,
    push,
    lobby,
  }) => {
    const [off, on] = ['Tell me when it is my turn', 'Notices are on'].map((name) =>
      page.getByRole('button', { name }),
    );
    await off.tap();
    await page.getByRole('button', { name: 'Turn notices on' }).tap();
    await expect(page.getByRole('button', { name: 'Turn notices off' })).toBeVisible();

    await page.route('**/api/subscribe', (route) => route.abort());
    await page.reload();
    await off.tap();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('did not answer');
    await page.getByRole('button', { name: 'Close' }).tap();
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(on).toBeVisible();

    await page.goto(`${lobby.url}#/`);
    await context.serviceWorkers()[0].evaluate((subscription) => {
      PushManager.prototype.subscribe = async () => subscription;
      return new Promise((waitUntil) =>
        dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { waitUntil })),
      );
    }, push.subscription('renewed'));
    await lobby.ann.send({ type: 'start' });
    await lobby.ann.send({ type: 'move', move: 'end' });
    await push.request(2);
    expect(push.received.map(({ path }) => path)).toContain('/renewed');
  });
});

test.describe('on an iPhone', IN_WHOLE_BROWSER, () => {
  test.use({ userAgent: devices['iPhone 13'].userAgent, permissions: ['clipboard-read', 'clipboard-write'] });

  test('the steps carry the seat into an app with storage of its own', async ({ page, newDevice, lobby }) => {
    await page.getByRole('button', { name: 'Tell me when it is my turn' }).tap();
    await expect(page.getByText('Add to Home Screen')).toBeVisible();
    await page.getByRole('button', { name: 'Copy my personal link' }).tap();
    await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
    await expectAccessible(page);

    const app = await newDevice();
    await app.goto(`${lobby.url}#/online`);
    await app.getByLabel('Table code').fill(await page.evaluate(() => navigator.clipboard.readText()));
    await app.getByRole('button', { name: 'Join', exact: true }).tap();
    await expect(app.getByText('You are in!')).toBeVisible();
  });
});
