import { readdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

// A full collection takes a few tenths of a second of CPU on a busy server. V8 spends that as fast as it can, on five
// threads, and on a small computer every move waits meanwhile. These settings spread it over the spare time instead.

const V8_FLAGS = [
  // Given plenty of memory, V8 lets garbage grow to three times what is live before it collects.
  '--heap-growing-percent=70',
  // Leaves marking to the helper threads, unless they fall behind.
  '--no-incremental-marking-task',
  // The frequent young collections must not wait for helpers of a low priority.
  '--no-parallel-scavenge',
];
const HELPER_NICENESS = 10;

/** Only Linux gives each thread a priority of its own. */
function lowerOtherThreads(): void {
  const priority = Math.min(getPriority() + HELPER_NICENESS, constants.priority.PRIORITY_LOW);
  for (const thread of readdirSync('/proc/self/task').map(Number)) {
    if (thread !== process.pid) setPriority(thread, priority);
  }
}

/** For a process that only serves. Call it before the server starts, while the other threads are all Node's helpers. */
export function tuneGarbageCollection(): void {
  setFlagsFromString(V8_FLAGS.join(' '));
  try {
    if (process.platform === 'linux') lowerOtherThreads();
  } catch {
    // A sandbox may forbid it, which costs only speed under heavy load.
  }
}
