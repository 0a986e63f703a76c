import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findBrowser, findQuickestBrowser, QUIET_FLAGS } from './scripts/find-browser.ts';

const WHOLE_BROWSER = /@whole-browser/;

function launching(executablePath?: string) {
  // Every name leads to loopback, so a test can give its server any address.
  const args = [...QUIET_FLAGS, '--no-proxy-server', '--host-resolver-rules=MAP * 127.0.0.1'];
  return { launchOptions: { executablePath, args } };
}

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
  },
  projects: [
    // These few mostly wait, so they start first and share one browser.
    { name: 'whole browser', grep: WHOLE_BROWSER, workers: 1, use: launching(findBrowser()) },
    { name: 'headless shell', grepInvert: WHOLE_BROWSER, use: launching(findQuickestBrowser()) },
  ],
});
