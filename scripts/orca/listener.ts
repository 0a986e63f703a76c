import { readFileSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Desktop } from './desktop.ts';
import { type Expectation, faultsIn, speechIn } from './transcript.ts';

/** Orca has finished once it has logged nothing for this long. */
const QUIET_MS = 1200;
const PATIENCE_MS = 20_000;
const MOST_PRESSES = 30;

/** A player who has only the keyboard and Orca. It prints all that it does and hears. */
export class Listener {
  faults = 0;
  readonly #desktop: Desktop;
  #readUpTo = 0;

  constructor(desktop: Desktop) {
    this.#desktop = desktop;
  }

  async #listen(awaited: readonly string[]): Promise<string[]> {
    const { log } = this.#desktop;
    const began = Date.now();
    for (;;) {
      await sleep(200);
      if (Date.now() - Math.max(began, statSync(log).mtimeMs) < QUIET_MS && Date.now() - began < PATIENCE_MS) continue;
      const logged = readFileSync(log, 'utf8');
      const speech = speechIn(logged.slice(this.#readUpTo));
      const isAllSaid = awaited.every((phrase) => speech.join(' ').includes(phrase));
      if (!isAllSaid && Date.now() - began < PATIENCE_MS) continue;
      this.#readUpTo = logged.length;
      for (const words of speech) console.log(`      ${words}`);
      return speech;
    }
  }

  /** Does something, and holds what Orca then says against what is expected. */
  async after(what: string, act: () => unknown, expectation: Expectation): Promise<void> {
    console.log(`  ${what}`);
    await act();
    for (const fault of faultsIn(await this.#listen(expectation.says), expectation)) {
      console.log(`  FAULT, ${fault}`);
      this.faults++;
    }
  }

  /** Takes a key by its name in X11. */
  press(key: string, says: readonly string[], mostWords?: number): Promise<void> {
    return this.after(`[${key}]`, () => this.#desktop.xdotool('key', key), { says, mostWords });
  }

  type(words: string): Promise<void> {
    return this.after(`Types "${words}"`, () => this.#desktop.xdotool('type', words), { says: [] });
  }

  /** Most of what is said while a page loads is Orca's own. */
  open(url: string, says: readonly string[]): Promise<void> {
    const go = (): Promise<unknown> => {
      // A person presses some key to get there. Until one is pressed, Orca takes a new focus for its own last jump.
      this.#desktop.xdotool('key', 'F9');
      return this.#desktop.page.goto(url);
    };
    return this.after(`Opens ${url}`, go, { says, mostWords: 70 });
  }

  /** Presses a key until Orca says these words. */
  async find(phrase: string, key = 'Tab'): Promise<void> {
    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      console.log(`  [${key}]`);
      this.#desktop.xdotool('key', key);
      if ((await this.#listen([])).join(' ').includes(phrase)) return;
    }
    throw new Error(`${key} never led to "${phrase}"`);
  }
}
