import { test as base, expect } from '@playwright/test';
import { findBrowser } from '../../scripts/find-browser.ts';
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

/** Adds to `errors` whatever the page throws, or its content policy blocks. */
export function watchForErrors(page, errors) {
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && errors.push(message.text()));
}

/** Every test gets the built product on a server of its own worker, and fails on any error in the page. */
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
  /** Of the shuffles, online and in the page. */
  seed: [
    async ({ server }, use, { title }) => {
      const seed = seedOf(title);
      await server.seed(seed);
      await use(seed);
    },
    { auto: true },
  ],
  baseURL: ({ server }, use) => use(server.url),
  page: async ({ page, seed }, use) => {
    await page.addInitScript(seedShuffles, seed);
    const errors = [];
    watchForErrors(page, errors);
    await use(page);
    expect(errors).toEqual([]);
  },
  table: ({ page }, use) => use(new Table(page)),
});

/** For what the headless shell lacks. */
export const testInWholeBrowser = test.extend({
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, executablePath: findBrowser() }),
    { scope: 'worker' },
  ],
});

export { expect };
