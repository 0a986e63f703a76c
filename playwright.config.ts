import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findQuickestBrowser, QUIET_FLAGS } from './scripts/find-browser.ts';

export default defineConfig({
  testDir: 'e2e',
  // Playwright empties this folder, and other checks leave their pictures beside it.
  outputDir: 'test-results/e2e',
  fullyParallel: true,
  // A test often waits, so one worker more than there are cores keeps them all busy.
  workers: Math.min(availableParallelism() + 1, 4),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Guards against hangs, not speed tests: speed is shown by the benchmarks.
  timeout: 150_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    locale: 'en-US',
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    // Only the tests of offline play wait for every file to be cached.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findQuickestBrowser(),
      // Every name leads to loopback, so a test can give its server any address.
      args: [...QUIET_FLAGS, '--no-proxy-server', '--host-resolver-rules=MAP * 127.0.0.1'],
    },
  },
});
