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

/** Runs in the page. Shuffles draw 32-bit words, which become repeatable; ids draw bytes, and stay unique. */
function seedShuffles(seed) {
  const secure = crypto.getRandomValues.bind(crypto);
  let state = seed | 1;
  function xorshift() {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state;
  }
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint32Array)) return secure(array);
    array.set(array.map(xorshift));
    return array;
  };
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
  /** A test gets the same shuffles each time, online and in its page, whichever tests ran before it. */
  seed: [
    async ({ server }, use, { title }) => {
      const seed = createHash('sha256').update(title).digest().readUInt32BE();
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

export { expect };
