import type { Result } from '../../../rules/result.ts';
import type { Request } from './requests.ts';
import { type Connect, type Failure, NO_ANSWER, type Refused, type TransportEvents } from './transport.ts';

export type Ask<Answer> = (request: Request) => Promise<Result<Answer, Refused>>;

/** Keeps one table, or one room, open across any number of connections. */
export interface Channel<Answer> {
  /** Sends a request once, now. */
  readonly ask: Ask<Answer>;
  /** Sends a request until the server has decided on it, so it must be one that counts once. */
  readonly deliver: Ask<Answer>;
  /** Opens it afresh, with whatever token there is now. */
  readonly reopen: () => void;
  readonly close: () => void;
}

export interface ChannelOptions<Answer> {
  readonly connect: Connect;
  readonly isLooking: () => boolean;
  readonly askToOpen: (ask: Ask<Answer>) => ReturnType<Ask<Answer>>;
  /** The refusals to open that no further try will mend. */
  readonly final: readonly Failure[];
  /** Takes the server's events, given what to do with a snapshot. */
  readonly events: (receive: (answer: Answer) => void) => Omit<TransportEvents, 'connected' | 'lost'>;
  readonly revisionOf: (answer: Answer) => number;
  /** Gets no snapshot that is older than the one before. */
  readonly onAnswer: (answer: Answer) => void;
  /** What holds things up just now, and is being retried; null once nothing does. */
  readonly onFailure: (failure: Failure | null) => void;
  readonly onRefused: (refusal: Refused) => void;
}

const RETRY_MS = 1500;
/** These say nothing about the request itself. */
const TRANSIENT: readonly Failure[] = ['offline', 'unavailable', 'too-fast', 'no-table-open', 'no-room-open'];

export function openChannel<Answer>(options: ChannelOptions<Answer>): Channel<Answer> {
  const { isLooking, onFailure } = options;
  const sleepers = new Set<() => void>();
  let isOpen = false;
  let isClosed = false;
  let failure: Failure | null = null;
  /** Stands for the latest attempt to open, so that an earlier one can tell. */
  let opening: object | null = null;
  let newestRevision = 0;

  function setFailure(next: Failure | null): void {
    failure = next;
    onFailure(next);
  }

  /** Ends early when the channel opens or closes. */
  function pause(milliseconds = RETRY_MS): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        sleepers.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, milliseconds);
      sleepers.add(wake);
    });
  }

  function wakeAll(): void {
    for (const wake of [...sleepers]) wake();
  }

  function receive(answer: Answer): void {
    if (isClosed || options.revisionOf(answer) < newestRevision) return;
    newestRevision = options.revisionOf(answer);
    options.onAnswer(answer);
  }

  async function open(): Promise<void> {
    const own = {};
    opening = own;
    // A server restored from a backup is behind what this page has seen, and is right all the same.
    if (!isOpen) newestRevision = 0;
    while (opening === own) {
      const wasLooking = isLooking();
      const outcome = await options.askToOpen(transport.ask);
      if (opening !== own) return;
      if (outcome.ok && wasLooking !== isLooking()) continue;
      if (outcome.ok) {
        isOpen = true;
        setFailure(null);
        receive(outcome.value);
        return wakeAll();
      }
      if (options.final.includes(outcome.error.code)) {
        close();
        return options.onRefused(outcome.error);
      }
      setFailure(outcome.error.code);
      await pause(outcome.error.retryAfterMs);
    }
  }

  function close(): void {
    isClosed = true;
    isOpen = false;
    opening = null;
    transport.close();
    wakeAll();
  }

  const ask: Ask<Answer> = async (request) => {
    const outcome = isOpen ? await transport.ask<Answer>(request) : NO_ANSWER;
    if (outcome.ok) receive(outcome.value);
    return outcome;
  };

  const deliver: Ask<Answer> = async (request) => {
    while (!isClosed) {
      const outcome = await ask(request);
      if (outcome.ok || !TRANSIENT.includes(outcome.error.code)) {
        if (isOpen && failure) setFailure(null);
        return outcome;
      }
      if (isOpen) setFailure(outcome.error.code);
      if (!isClosed) await pause(outcome.error.retryAfterMs);
    }
    return NO_ANSWER;
  };

  const transport = options.connect({
    ...options.events(receive),
    connected: open,
    lost(cause): void {
      isOpen = false;
      opening = null;
      setFailure(cause);
    },
  });

  return { ask, deliver, reopen: open, close };
}

/** Sends a request once, even if it is asked for again before the answer, as by a double tap. */
export function withoutRepeats<Answer>(send: (request: Request) => Promise<Answer>): typeof send {
  const underWay = new Map<string, Promise<Answer>>();
  return (request) => {
    const key = JSON.stringify(request);
    const answer = underWay.get(key) ?? send(request).finally(() => underWay.delete(key));
    underWay.set(key, answer);
    return answer;
  };
}

/** Runs some requests on a connection of their own, which is tried once. */
export function askOnce<Answer>(
  connect: Connect,
  steps: ChannelOptions<Answer>['askToOpen'],
): Promise<Result<Answer, Refused>> {
  return new Promise((resolve) => {
    function finish(outcome: Result<Answer, Refused>): void {
      transport.close();
      resolve(outcome);
    }
    const transport = connect({
      connected: () => steps(transport.ask).then(finish),
      lost: (code) => finish({ ok: false, error: { code } }),
    });
  });
}
