import { test as base, expect } from '@playwright/test';
import { startServer } from '../../scripts/start-server.ts';
import { seedOf } from '../../src/random/testing/seed.ts';
import { seedShuffles } from '../../src/random/testing/seed-shuffles.js';
import { Table } from './table.ts';

export const SIZES = {
  phone: { width: 360, height: 640 },
  'phone on its side': { width: 844, height: 390 },
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1440, height: 900 },
};

/** Playwright's own `only-on-failure` takes a picture of each page that closes, in case the test fails later. */
function photograph(contexts, testInfo) {
  const pages = contexts.flatMap((context) => context.pages());
  return Promise.allSettled(
    pages.map((page, index) => page.screenshot({ path: testInfo.outputPath(`page-${index + 1}.png`), timeout: 5000 })),
  );
}

/** Every test gets the built product on a server of its own worker, and fails on any error in a page. */
export const test = base.extend({
  /** Shorter waits for a spec file, by their names in src/server/timing.ts. */
  serverTiming: [{}, { option: true }],
  /** One for each timing. Were that a worker's option, each would start Node and a browser anew. */
  servers: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const servers = new Map();
      await use(servers);
      await Promise.all([...servers.values()].map((server) => server.stop()));
    },
    { scope: 'worker' },
  ],
  server: async ({ servers, serverTiming }, use) => {
    const choice = JSON.stringify(serverTiming);
    if (!servers.has(choice)) servers.set(choice, await startServer(['--bot-pause', '0'], serverTiming));
    await use(servers.get(choice));
  },
  /** Of the shuffles, online and in the pages. */
  seed: [
    async ({ server }, use, { title }) => {
      const seed = seedOf(title);
      await server.seed(seed);
      await use(seed);
    },
    { auto: true },
  ],
  baseURL: ({ server }, use) => use(server.url),
  /** Opens a browser that shares nothing with the others. Whatever a page throws, or its policy blocks, is an error. */
  newDevice: async ({ browser, seed }, use, testInfo) => {
    const contexts = [];
    const errors = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      // Each device deals other cards. A seed's lowest bit does not count.
      await context.addInitScript(seedShuffles, seed + 2 * contexts.length);
      contexts.push(context);
      context.on('weberror', (failure) => errors.push(failure.error().message));
      context.on(
        'console',
        (message) => /Content.Security.Policy/i.test(message.text()) && errors.push(message.text()),
      );
      return context.newPage();
    });
    if (testInfo.status !== testInfo.expectedStatus) await photograph(contexts, testInfo);
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
  page: async ({ newDevice }, use) => use(await newDevice()),
  context: ({ page }, use) => use(page.context()),
  table: ({ page }, use) => use(new Table(page)),
});

/** Marks the tests of what the headless shell lacks. */
export const IN_WHOLE_BROWSER = { tag: '@whole-browser' };

export { expect };
