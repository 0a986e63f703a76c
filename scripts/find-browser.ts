import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

export function findOnPath(commands: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.flatMap((folder) => commands.map((command) => join(folder, command))).find(existsSync);
}

/** The path of a Chromium or Chrome on this machine. If `CHROME_PATH` is set, only that one counts. */
export function findBrowser(): string | undefined {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) return existsSync(CHROME_PATH) ? CHROME_PATH : undefined;
  return findOnPath(COMMANDS) ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

/** Chromium's headless shell does the same work in about 60% of the time, but has no notices and installs no app. */
export function findQuickestBrowser(): string | undefined {
  return (process.env.CHROME_PATH ? undefined : findOnPath(['chromium-headless-shell'])) ?? findBrowser();
}

/** Keeps the browser from calling home, which tests have no use for. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];
