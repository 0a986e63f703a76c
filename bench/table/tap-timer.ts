import type { Browser, Page } from '@playwright/test';

export const CPU_SLOWDOWN = 4;
/** The browser reports no quicker answer, so a quicker one is counted as this. */
const QUICKEST_MS = 16;
/** Every flight has landed by then, and the next tap is no double tap. */
const REST_MS = 600;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A page that makes a move and takes it back, and gives the time of each. */
export interface Subject {
  readonly name: string;
  readonly page: Page;
  readonly round: () => Promise<number[]>;
}

// The browser's own measure, as in Interaction to Next Paint: from the touch until the next frame is shown.
const WATCH_TAPS = `
  window.tapTimes = [];
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries()) if (interactionId) tapTimes.push(duration);
  }).observe({ type: 'event', durationThreshold: ${QUICKEST_MS} });`;

export function newPhone(browser: Browser): Promise<Page> {
  return browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true, serviceWorkers: 'block' });
}

/** A bare touch: a locator's tap runs checks of its own in the slowed page, which would be timed too. */
export async function timeTap(page: Page, { x, y }: Point): Promise<number> {
  await page.touchscreen.tap(x, y);
  await new Promise((resolve) => setTimeout(resolve, REST_MS));
  return Math.max(QUICKEST_MS, ...(await page.evaluate<number[]>('tapTimes.splice(0)')));
}

/** The subjects take turns, so that whatever else the machine does falls on all alike. One is slowed at a time. */
export async function timeSubjects(subjects: readonly Subject[], rounds: number): Promise<number[][]> {
  const times = subjects.map((): number[] => []);
  const sessions = await Promise.all(subjects.map(({ page }) => page.context().newCDPSession(page)));
  for (const { page } of subjects) await page.evaluate(WATCH_TAPS);
  // The first round warms the compiler and the caches, and is not counted.
  for (let round = 0; round <= rounds; round++) {
    for (const [index, subject] of subjects.entries()) {
      await sessions[index].send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
      const measured = await subject.round();
      await sessions[index].send('Emulation.setCPUThrottlingRate', { rate: 1 });
      if (round > 0) times[index].push(...measured);
    }
  }
  return times;
}
