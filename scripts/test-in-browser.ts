// Runs the Playwright tests, fetching a browser if the machine has none. Arguments go to Playwright.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findBrowser } from './find-browser.ts';

const NO_BROWSER = `
${'!'.repeat(78)}
THE BROWSER TESTS DID NOT RUN: no Chromium or Chrome was found or could be downloaded.
Get one, then run "npm test" again:
  Debian, Ubuntu   sudo apt-get install chromium
  macOS, Windows   https://www.google.com/chrome/
  without root     npx playwright install chromium
If yours is in an unusual place, set CHROME_PATH to its executable.
${'!'.repeat(78)}
`;
const DOWNLOAD_LIMIT_MS = 300_000;

function playwright(args: readonly string[], timeout?: number): number {
  const command = createRequire(import.meta.url).resolve('@playwright/test/cli');
  return spawnSync(process.execPath, [command, ...args], { stdio: 'inherit', timeout }).status ?? 1;
}

/** A download can succeed on a machine that lacks the libraries to run it. */
function starts(browser: string): boolean {
  return process.platform === 'win32' || spawnSync(browser, ['--version']).status === 0;
}

if (!findBrowser() && !process.env.CHROME_PATH) playwright(['install', '--no-shell', 'chromium'], DOWNLOAD_LIMIT_MS);

const browser = findBrowser();
if (browser && starts(browser)) {
  process.exitCode = playwright(['test', ...process.argv.slice(2)]);
} else {
  console.error(NO_BROWSER);
  process.exitCode = process.env.CI ? 1 : 0;
}
