import { useLayoutEffect } from 'preact/compat';
import { pathTo, type Route } from './routing.ts';

/** Safari refuses a page that rewrites its address many times a second, as a dragged slider would. */
const COOLDOWN_MS = 120;
let readyAt = 0;

function writeAddress(path: string): void {
  if (location.hash === path) return;
  history.replaceState(history.state, '', path);
  readyAt = performance.now() + COOLDOWN_MS;
}

/** Keeps a screen's place in the address, for a reload. A new hash would make the screen anew, and lose the focus. */
export function useAddress(...route: Route): void {
  const path = pathTo(...route);
  // After the paint the user may have left already, and would be brought back.
  useLayoutEffect(() => {
    const wait = readyAt - performance.now();
    if (wait <= 0) return writeAddress(path);
    const before = location.hash;
    // The user may have left meanwhile: a screen stays until the next one's code has come.
    const timer = setTimeout(() => location.hash === before && writeAddress(path), wait);
    return () => clearTimeout(timer);
  }, [path]);
}
