// Measures the built page on a phone-sized screen: JavaScript before the first card, and the answer to a tap on a slow CPU.
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from '../scripts/find-browser.ts';
import { startServer } from '../scripts/start-server.ts';

const CPU_SLOWDOWN = 4;
const TAPS = 100;

// The browser's own measure, as in Interaction to Next Paint: from the touch until the next frame is shown.
const WATCH_TAPS = `
  window.tapTimes = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries()) {
      if (interactionId) tapTimes.set(interactionId, Math.max(duration, tapTimes.get(interactionId) ?? 0));
    }
  }).observe({ type: 'event', durationThreshold: 16 });`;

async function kilobytesBeforeFirstCard(page: Page, url: string): Promise<number> {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.body());
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Classic match' }).tap();
  await page.locator('[data-my-turn] .held').first().waitFor();
  page.removeAllListeners('response');
  return (await Promise.all(scripts)).reduce((total, body) => total + gzipSync(body).length, 0) / 1000;
}

/** Picks up each card in turn, and plays and undoes those that can go somewhere. Gives the number of taps. */
async function tapThroughHand(page: Page): Promise<number> {
  let taps = 0;
  const tap = async (selector: string, place = 0): Promise<void> => {
    // A bare touch: a locator's tap runs checks of its own in the slowed page, which would be timed too.
    const box = await page.locator(selector).nth(place).boundingBox();
    if (!box) throw new Error(`${selector} is not on the screen`);
    await page.touchscreen.tap(box.x + 12, box.y + 24);
    await page.waitForTimeout(400);
    taps++;
  };
  for (let place = 0; taps < TAPS; place++) {
    await tap('.held', place % (await page.locator('.held').count()));
    if ((await page.locator('[data-target]').count()) > 0) {
      await tap('[data-target]');
      await tap('button:has-text("Undo")');
    } else if (place % 8 === 7) await tap('.end-turn[aria-disabled="false"]');
    await page.locator('[data-my-turn], dialog').first().waitFor();
    if (await page.locator('dialog').isVisible()) await tap('dialog .primary');
  }
  return taps;
}

const server = await startServer();
const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
try {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    serviceWorkers: 'block',
  });
  console.log(
    `JavaScript before the first card: ${(await kilobytesBeforeFirstCard(page, server.url)).toFixed(1)} kB gzipped`,
  );

  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.evaluate(WATCH_TAPS);
  const taps = await tapThroughHand(page);
  const slow = await page.evaluate<number[]>('[...tapTimes.values()]');
  // Taps answered in under 16 ms are not reported.
  const times = [...Array<number>(Math.max(0, taps - slow.length)).fill(16), ...slow].sort((one, other) => one - other);
  const at = (share: number): number => times[Math.ceil(share * times.length) - 1];
  console.log(
    `${taps} taps at ${CPU_SLOWDOWN}× slowdown: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`,
  );
} finally {
  await browser.close();
  await server.stop();
}
