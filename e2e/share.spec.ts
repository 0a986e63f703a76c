import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { startServer } from '../scripts/start-server.ts';
import { installStandIns } from '../src/cli/tunnel/testing/stand-ins.ts';
import { test as base, expect } from './online/family.ts';
import { expectAccessible } from './support/accessibility.ts';
import { readStorage } from './support/storage.ts';
import { SIZES } from './support/test.ts';

const test = base.extend({
  /** A server with a stand-in for cloudflared, whose addresses lead to loopback. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  shared: async ({}, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=stand-in';
    execFileSync('openssl', `${request} -keyout privkey.pem -out fullchain.pem`.split(' '), {
      cwd: outputDir,
      stdio: 'pipe',
    });
    const standIns = installStandIns(outputDir);
    const { PATH } = process.env;
    process.env.PATH = `${outputDir}${delimiter}${PATH}`;
    const server = await startServer(['--share', 'cloudflare']).finally(() => Object.assign(process.env, { PATH }));
    await use({ ...standIns, url: server.url });
    await server.stop();
  },
});

test('a tunnel seats a relative, and the lobby and the television follow its address', async ({ person, shared }) => {
  const ann = await person('Ann', { baseURL: shared.url });
  const link = await ann.host();
  expect(link).toMatch(/^https:\/\/stand-in-1\.trycloudflare\.com:\d+\/#\/table\/\w{6}$/);
  await expect(ann.page.locator('.reach')).toContainText('Anyone with the link can join');

  const bo = await person('Bo', { ignoreHTTPSErrors: true });
  await bo.join(link);
  await expect(ann.tile('Bo')).toBeVisible();
  await expect(bo.page.getByRole('button', { name: 'Tell me when it is my turn' })).toHaveCount(0);
  await expect(ann.page.getByRole('button', { name: 'Tell me when it is my turn' })).toHaveCount(1);
  await expect(bo.page.locator('link[rel=manifest]')).toHaveCount(0);
  await bo.button('Take your games along').tap();
  const [download] = await Promise.all([bo.page.waitForEvent('download'), bo.button('Save my games').tap()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('"Bo"');
  await expectAccessible(bo.page);
  await bo.closeDialogs();
  await bo.page.goto(new URL('#/settings', link).href);
  await expect(bo.page.getByRole('heading', { level: 1 })).toHaveText('Settings');
  await bo.page.getByText('Take your games along').tap();
  await expect(bo.page.getByText(/install/i)).toHaveCount(0);
  await bo.page.getByRole('link', { name: 'keep a link' }).tap();
  await bo.button('Show my link').tap();
  await bo.page.getByText('is in step').first().waitFor();
  const { secret } = JSON.parse(await readStorage(bo.page, 'pairing')).data;
  await bo.page.goto(link);
  await expect(bo.page.getByText('You are in!')).toBeVisible();

  const television = (await person('TV', { viewport: SIZES.desktop })).page;
  await television.goto(`${shared.url}${new URL(link).hash}/tv`);
  const codeOn = (page) => page.locator('.qr-code path').getAttribute('d');
  expect(await codeOn(television)).toBe(await codeOn(ann.page));

  shared.signal('SIGKILL');
  await expect(bo.alert).toContainText('ask the host for a new link');
  await expect(ann.page.locator('.invitation-link')).toContainText('stand-in-2');
  await expect.poll(() => codeOn(television)).toBe(await codeOn(ann.page));

  const moved = await ann.page.locator('.invitation-link').textContent();
  await bo.page.goto(new URL('#/devices', moved).href);
  await bo.page.getByLabel('The link from your other device').fill(new URL(`#/devices/${secret}`, link).href);
  await bo.button('Use this link').tap();
  await bo.button(/^Yes/).tap();
  await bo.page.getByText('is in step').waitFor();
  await bo.page.goto(moved);
  await expect(bo.page.getByText('You are in!')).toBeVisible();
});

test('only the host, at the server’s own computer, is shown a command', async ({ person, server, baseURL }) => {
  const ann = await person('Ann', { baseURL: server.url });
  const { hash } = new URL(await ann.host());
  await ann.page.getByText('Let more people join').tap();
  await expect(ann.page.locator('code')).toHaveText([/share/, /lan/]);
  await expectAccessible(ann.page);

  const bo = await person('Bo');
  await bo.join(server.url + hash);
  await expect(bo.page.locator('.reach')).toBeVisible();
  await expect(bo.page.locator('code')).toHaveCount(0);
  await bo.page.goto(`${server.url}${hash}/tv`);
  await expect(bo.page.locator('.television .reach')).toHaveText('This invitation works only on this computer.');

  const cy = await person('Cy', { baseURL });
  await cy.host();
  await expect(cy.page.locator('code')).toHaveCount(0);
});

test('behind a proxy at a sub-path, the address works without its last slash', async ({ person, server }) => {
  const { page } = await person('Ann');
  await page.route('http://proxy.test/**', async (route) => {
    const path = /^\/cards\/?(.*)/.exec(new URL(route.request().url()).pathname)?.[1];
    if (path === undefined) await route.fulfill({ status: 404 });
    else await route.fulfill({ response: await route.fetch({ url: server.url + path }) });
  });
  await page.goto('http://proxy.test/cards?from=chat#/online', { waitUntil: 'commit' });
  await expect(page.getByRole('button', { name: 'Create the table' })).toBeVisible();
  await expect(page).toHaveURL('http://proxy.test/cards/?from=chat#/online');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
