import { useCallback, useEffect, useState } from 'preact/compat';

/** Longer than a double click, or a key pressed twice. */
const COOLDOWN_MS = 500;

/** Lets a button ignore presses for a moment, so that the second of two does not act on what the first brought up. */
export function useCooldown(startsCoolingDown = false): readonly [isCoolingDown: boolean, start: () => void] {
  const [isCoolingDown, setCoolingDown] = useState(startsCoolingDown);
  useEffect(() => {
    if (!isCoolingDown) return;
    const timer = setTimeout(() => setCoolingDown(false), COOLDOWN_MS);
    return () => clearTimeout(timer);
  }, [isCoolingDown]);
  return [isCoolingDown, useCallback(() => setCoolingDown(true), [])];
}
