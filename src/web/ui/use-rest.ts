import { useCallback, useEffect, useState } from 'react';

/** Longer than a double click, or a key pressed twice. */
const REST_MS = 500;

/** Lets a button ignore presses for a moment, so that the second of two does not act on what the first brought up. */
export function useRest(startsResting = false): readonly [isResting: boolean, rest: () => void] {
  const [isResting, setResting] = useState(startsResting);
  useEffect(() => {
    if (!isResting) return;
    const timer = setTimeout(() => setResting(false), REST_MS);
    return () => clearTimeout(timer);
  }, [isResting]);
  return [isResting, useCallback(() => setResting(true), [])];
}
