import { useEffect } from 'preact/compat';

/** Keeps the screen on, where the browser allows it: pages on plain HTTP may not. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | null = null;
    // The browser drops the lock whenever the page is hidden.
    function acquire(): void {
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => null);
    }
    acquire();
    document.addEventListener('visibilitychange', acquire);
    return () => {
      document.removeEventListener('visibilitychange', acquire);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
