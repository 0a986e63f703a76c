const waiting: (() => void)[] = [];

/** In a tab that is out of sight no frame comes. */
const LONGEST_WAIT_MS = 100;
let backstop: ReturnType<typeof setTimeout> | undefined;

/** Runs now whatever waits for the next frame. */
export function flushAfterFrame(): void {
  clearTimeout(backstop);
  while (waiting.length > 0) waiting.shift()?.();
}

/** Puts work off until what has just changed is on the screen. It runs in order, and at once if the page is left. */
export function afterFrame(work: () => void): void {
  if (waiting.push(work) > 1) return;
  backstop = setTimeout(flushAfterFrame, LONGEST_WAIT_MS);
  // Animation frames run just before painting, so a task queued from one runs just after.
  globalThis.requestAnimationFrame?.(() => setTimeout(flushAfterFrame));
}

for (const type of ['pagehide', 'visibilitychange', 'hashchange']) {
  globalThis.addEventListener?.(type, flushAfterFrame, { capture: true });
}
