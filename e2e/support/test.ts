import { createHash } from 'node:crypto';
import { test as base, expect } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from '../../scripts/find-browser.ts';
import { startServer } from '../../scripts/start-server.ts';
import { Table } from './table.ts';

export const SIZES = {
  phone: { width: 360, height: 640 },
  'phone on its side': { width: 844, height: 390 },
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1440, height: 900 },
};

/** For a spec file that needs what the headless shell lacks. */
export const WHOLE_BROWSER = { launchOptions: { executablePath: findBrowser(), args: QUIET_FLAGS } };

/** Adds to `errors` whatever the page throws, or its content policy blocks. */
export function watchForErrors(page, errors) {
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && errors.push(message.text()));
}

/** Every test gets the built product on a server of its own worker, and fails on any error in the page. */
export const test = base.extend({
  serverFlags: [[], { scope: 'worker' }],
  /** Shorter waits for a spec file, by their names in src/server/timing.ts. */
  serverTiming: [{}, { scope: 'worker' }],
  server: [
    async ({ serverFlags, serverTiming }, use) => {
      const server = await startServer(serverFlags, serverTiming);
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  /** A test gets the same shuffles at online tables each time, whichever tests ran before it. */
  serverSeed: [
    async ({ server }, use, { title }) => {
      await server.seed(createHash('sha256').update(title).digest().readUInt32BE());
      await use();
    },
    { auto: true },
  ],
  baseURL: ({ server }, use) => use(server.url),
  page: async ({ page }, use) => {
    const errors = [];
    watchForErrors(page, errors);
    await use(page);
    expect(errors).toEqual([]);
  },
  table: ({ page }, use) => use(new Table(page)),
});

export { expect };
