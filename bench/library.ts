// Measures how long the built page takes to show its screens, with an empty library and with a large one.
import { chromium, type Page } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from '../scripts/find-browser.ts';
import { startServer } from '../scripts/start-server.ts';
import { fill } from './filled-library.ts';

const SIZES = [0, 10_000];
const CPU_SLOWDOWN = 4;
const RUNS = 5;
const OPEN_STATISTICS = `location.hash = '#/history/statistics'`;
/** The figures, the rating, and the shelf with every trophy. */
const STATISTICS = ['.page-body .totals', '.rating-graph', '[aria-busy=false] > .trophies'];

/** The time, by the page's clock, of the first frame that holds each of these. */
function timesUntil(page: Page, action: string, ...selectors: string[]): Promise<number[]> {
  return page.evaluate(`(async () => {
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = ${action ? 'performance.now()' : '0'};
    ${action};
    const times = [];
    for (const selector of ${JSON.stringify(selectors)}) {
      while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve));
      await frame();
      times.push(performance.now() - start);
    }
    return times;
  })()`);
}

async function openHome(page: Page, url: string): Promise<number> {
  await page.goto(url, { waitUntil: 'commit' });
  return (await timesUntil(page, '', 'a[href="#/play/going"]'))[0];
}

async function measure(page: Page, url: string, size: number): Promise<Record<string, number>> {
  const home = await openHome(page, url);
  const [cards] = await timesUntil(page, `location.hash = '#/play/going'`, '.held');
  const [list] = await timesUntil(page, `location.hash = '#/history'`, size > 0 ? '.verdict[data-won]' : '.verdict');
  await openHome(page, url);
  const [statistics] = await timesUntil(page, OPEN_STATISTICS, size > 0 ? '.rating-graph' : '.page-body p.panel');
  return { 'Load to Home': home, 'Continue to cards': cards, 'To the list': list, 'To the statistics': statistics };
}

/** Deletes, as a player would, a match that is a few hundred from the top of the list. */
async function deleteOldMatch(page: Page, url: string): Promise<void> {
  await page.goto(`${url}#/history`);
  for (let pages = 0; pages < 4; pages++) await page.getByRole('button', { name: 'Show more' }).click();
  await page.locator('.matches summary').last().click();
  await page.locator('.match-actions button').last().click();
  await page.locator('dialog').getByRole('button', { name: 'Delete' }).click();
  await page.locator('dialog').waitFor({ state: 'detached' });
}

function medians(runs: readonly Record<string, number>[]): string {
  const median = (step: string): number =>
    runs.map((run) => run[step]).sort((one, other) => one - other)[runs.length >> 1];
  return Object.keys(runs[0])
    .map((step) => `${step} ${median(step).toFixed(0)}`)
    .join(', ');
}

async function measureStatistics(page: Page, url: string): Promise<Record<string, number>> {
  await openHome(page, url);
  const [something, figures, rating, trophies] = await timesUntil(
    page,
    OPEN_STATISTICS,
    '.page-body .panel',
    ...STATISTICS,
  );
  return { 'to the first words': something, figures, rating, trophies };
}

const server = await startServer();
const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
try {
  console.log(`Milliseconds, the median of ${RUNS} runs, with the CPU slowed ${CPU_SLOWDOWN}×`);
  for (const size of SIZES) {
    const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: 'block' });
    await page.goto(`${server.url}#/history`);
    await page.locator('.panel').waitFor();
    await fill(page, size);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    const first = size > 0 && (await measureStatistics(page, server.url));
    const runs: Record<string, number>[] = [];
    while (runs.length < RUNS) runs.push(await measure(page, server.url, size));
    console.log(`${size} matches: ${medians(runs)}`);
    if (first) {
      console.log(`  The statistics the first time (one run): ${medians([first])}`);
      const afterDeleting: Record<string, number>[] = [];
      while (afterDeleting.length < RUNS) {
        await deleteOldMatch(page, server.url);
        afterDeleting.push(await measureStatistics(page, server.url));
      }
      console.log(`  After an old match is deleted: ${medians(afterDeleting)}`);
    }
    await page.close();
  }
} finally {
  await browser.close();
  await server.stop();
}
