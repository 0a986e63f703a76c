import { type ErrorCode, type ProtocolError, protocolError } from '../protocol/errors.ts';

interface Rate {
  readonly points: number;
  /** In seconds. */
  readonly duration: number;
}

interface Window {
  /** By the monotonic clock, so that setting the computer's clock back locks nobody out. */
  endsAt: number;
  spent: number;
}

const FORGET_EVERY_MS = 60_000;

/**
 * A rate limit by fixed windows, each of which starts with its first request. Its records are used again in place:
 * rate-limiter-flexible makes a record and a timer for every window, which on a busy server brings on full collections.
 */
export class Quota {
  readonly #rate: Rate;
  readonly #code: ErrorCode;
  readonly #windows = new Map<string, Window>();

  constructor(rate: Rate, code: ErrorCode) {
    this.#rate = rate;
    this.#code = code;
  }

  /** Uses up points; gives the refusal if there were too few. */
  spend(who: string, points = 1): ProtocolError | null {
    const now = performance.now();
    const window = this.#windows.get(who) ?? this.#addWindow(who);
    if (window.endsAt <= now) {
      window.endsAt = now + this.#rate.duration * 1000;
      window.spent = 0;
    }
    window.spent += points;
    return window.spent > this.#rate.points ? this.#refusal(window, now) : null;
  }

  /** The refusal, if no point is left. */
  exhausted(who: string): ProtocolError | null {
    const now = performance.now();
    const window = this.#windows.get(who);
    return window && window.endsAt > now && window.spent >= this.#rate.points ? this.#refusal(window, now) : null;
  }

  #addWindow(who: string): Window {
    if (this.#windows.size === 0) this.#forgetLater();
    const window = { endsAt: 0, spent: 0 };
    this.#windows.set(who, window);
    return window;
  }

  #forgetLater(): void {
    setTimeout(() => {
      const now = performance.now();
      for (const [who, { endsAt }] of this.#windows) if (endsAt <= now) this.#windows.delete(who);
      if (this.#windows.size > 0) this.#forgetLater();
    }, FORGET_EVERY_MS).unref();
  }

  #refusal({ endsAt }: Window, now: number): ProtocolError {
    return protocolError(this.#code, { retryAfterMs: Math.ceil(endsAt - now) });
  }
}
