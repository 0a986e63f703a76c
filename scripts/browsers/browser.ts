import { setTimeout as sleep } from 'node:timers/promises';

export const TIMEOUT_MS = 60_000;

/** What the check needs of a browser, which each engine provides through its own driver. */
export interface Browser {
  readonly open: (url: string) => Promise<unknown>;
  readonly reload: () => Promise<unknown>;
  readonly evaluate: <Value>(expression: string) => Promise<Value>;
  /** Takes WebDriver's sources of input, with their actions. */
  readonly perform: (actions: readonly object[]) => Promise<unknown>;
  /** A PNG, in base 64. */
  readonly screenshot: () => Promise<string>;
  readonly close: () => Promise<void>;
}

export async function until<Value>(what: string, probe: () => Promise<Value | null | false>): Promise<Value> {
  for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await sleep(100)) {
    const value = await probe();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}`);
}
