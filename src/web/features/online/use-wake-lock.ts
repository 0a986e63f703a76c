import { useEffect } from 'preact/compat';

/** Keeps the screen on, where the browser allows it: pages on plain HTTP may not. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !('wakeLock' in navigator)) return;
    const stop = new AbortController();
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    let held: WakeLockSentinel | null | 'asking' = null;
    async function acquire(): Promise<void> {
      if (document.hidden || held === 'asking' || (held && !held.released)) return;
      held = 'asking';
      lock = navigator.wakeLock.request('screen').catch(() => null);
      held = await lock;
    }
    void acquire();
    // The lock is dropped whenever the page is hidden, and Safari grants it only just after a touch.
    for (const type of ['visibilitychange', 'pointerup', 'click', 'keydown']) {
      document.addEventListener(type, acquire, { capture: true, signal: stop.signal });
    }
    return () => {
      stop.abort();
      void lock.then((sentinel) => sentinel?.release());
    };
  }, [isWanted]);
}
