import { useLayoutEffect, useState } from 'preact/compat';
import { unlessUnreadable } from '../matches/database.ts';
import { changes } from '../matches/library.ts';

/** What `read` gives, again whenever the library changes. Null until the first reading is done. */
export function useReading<Value>(read: (() => Promise<Value>) | null): Value | null {
  const [value, setValue] = useState<Value | null>(null);
  useLayoutEffect(() => {
    if (!read) return;
    let [isReading, isStale] = [false, false];
    // One at a time, so that a long reading is neither done twice nor shown after a later one.
    const refresh = async (): Promise<void> => {
      isStale = true;
      while (isStale && !isReading) {
        [isReading, isStale] = [true, false];
        await read().then(setValue, unlessUnreadable);
        isReading = false;
      }
    };
    void refresh();
    return changes.subscribe(refresh);
  }, [read]);
  return value;
}
