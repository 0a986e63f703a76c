import { setTimeout as sleep } from 'node:timers/promises';
import AsyncLock from 'async-lock';
import { parseCode } from '../../protocol/codes.ts';
import type { ProtocolError } from '../../protocol/errors.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import type { Report } from '../log.ts';
import type { Store } from '../storage/store.ts';
import { randomCode } from '../table/key.ts';
import type { LocalPresence } from '../table/presence.ts';
import type { Processes } from './processes.ts';
import type { Revised, Subscribers } from './subscribers.ts';

type Outcome<State> = Result<State, ProtocolError>;

/** A pure function. It gives back the very same state if there is nothing to store. */
export type Change<State> = (state: State, now: number) => Outcome<State>;

/** Where one kind of thing is stored. An origin names the request that made one. */
interface Storage<State> {
  load(by: 'code' | 'origin', value: string): Promise<State | null>;
  insert(state: State, origin: string): Promise<boolean>;
}

export interface KeeperOptions {
  readonly store: Store;
  readonly processes: Processes;
  readonly report: Report;
}

const MAX_ATTEMPTS = 50;
const IDLE_POLL_MS = 10;

/**
 * The one way in which anything with a code changes: wait in its queue, work out the new state, store it if nobody
 * else has stored one since, and only then show it. So any number of processes may try the same move, bot turn or
 * timer, and exactly one succeeds. A subclass says how its kind of thing is stored and shown.
 */
export abstract class Keeper<State extends Revised> {
  abstract readonly subscribers: Subscribers<State>;
  readonly #queues = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });
  readonly #options: KeeperOptions;
  readonly #storage: Storage<State>;
  /** Those whose presence is still to be stored. They may have no client here any more to bring them to mind. */
  protected readonly unsynced = new Set<string>();

  constructor(options: KeeperOptions, storage: Storage<State>) {
    this.#options = options;
    this.#storage = storage;
  }

  now(): number {
    return this.#options.store.clock.now();
  }

  /** What `origin` has made, which is made now if there is none. Only then is `charge` called, which may refuse. */
  async findOrCreate(
    origin: string,
    make: (code: string, now: number) => Outcome<State>,
    charge?: () => Promise<ProtocolError | null>,
  ): Promise<Outcome<State>> {
    // The insert fails if the code is taken, or if the same request has just come another way.
    while (true) {
      const earlier = await this.#storage.load('origin', origin);
      if (earlier) return ok(earlier);
      const made = make(randomCode(), this.now());
      if (!made.ok) return made;
      const excess = await charge?.();
      if (excess) return fail(excess);
      if (await this.#storage.insert(made.value, origin)) return made;
    }
  }

  /** Changes it, after the changes that are already waiting. Rejects if the database fails. */
  update(code: string, change: Change<State>): Promise<Outcome<State>> {
    return this.#queues.acquire(code, () => this.#commit(code, change));
  }

  /** What is stored; null if there is none or it has closed. Subscribers are shown whatever is new. */
  async read(code: string): Promise<State | null> {
    // Loading replays a table's deal, which the copy in memory spares if it is the stored one.
    const copy = this.subscribers.copyOf(code);
    const isCurrent = copy && (await this.revisions([code])).get(code) === copy.revision;
    const state = isCurrent ? copy : await this.#reload(code);
    return state && !this.isClosed(state) ? state : null;
  }

  /** The same for a code as a client has written it. */
  async find(text: string): Promise<State | null> {
    const code = parseCode(text);
    return code === null ? null : this.read(code);
  }

  /** Shows subscribers a revision that another process has stored. */
  async refresh(code: string, revision: number): Promise<void> {
    const copy = this.subscribers.copyOf(code);
    if (copy && copy.revision < revision) await this.#reload(code);
  }

  /** Brings these copies into line with the database, which makes up for any signal that was lost. */
  async reconcile(codes: readonly string[]): Promise<void> {
    const copies = codes.flatMap((code) => this.subscribers.copyOf(code) ?? []);
    const revisions = await this.revisions(codes);
    const checks = copies.map(({ code, revision }) => {
      const stored = revisions.get(code);
      if (stored === undefined) return this.#reload(code);
      // The database has gone back in time, as after a restore or a failover to a replica. It is still the truth.
      return stored < revision ? this.subscribers.startOver(code) : this.refresh(code, stored);
    });
    await Promise.all(checks);
  }

  /** Stores who has come or gone. Never rejects: if the database is down, a later sweep tries again. */
  syncPresence(code: string): Promise<void> {
    return this.#storePresence(code);
  }

  /** Stores the presence that is still waiting, and that of any of these where it is out of date. */
  async sweepPresence(codes: readonly string[]): Promise<void> {
    for (const code of codes) {
      const copy = this.subscribers.copyOf(code);
      if (copy && this.withPresence(copy, this.now()) !== copy) this.unsynced.add(code);
    }
    await Promise.all([...this.unsynced].map((code) => this.#storePresence(code)));
  }

  /** Waits for the changes that are under way. */
  async idle(): Promise<void> {
    while (this.isBusy()) await sleep(IDLE_POLL_MS);
  }

  protected isBusy(): boolean {
    return this.#queues.isBusy();
  }

  protected localPresence(code: string): LocalPresence {
    const { ownId: processId, hasDied } = this.#options.processes;
    const here = this.subscribers.at(code);
    const looking = here.filter(({ isLooking }) => isLooking).map(({ key }) => key);
    return { processId, keys: here.map(({ key }) => key), looking, hasDied };
  }

  /** Those that have a client there, and so must be told of a change. */
  protected otherProcesses({ attendance }: { readonly attendance: object }): string[] {
    return Object.keys(attendance).filter((id) => id !== this.#options.processes.ownId);
  }

  protected abstract readonly missing: Result<never, ProtocolError>;
  protected abstract isClosed(state: State): boolean;
  protected abstract revisions(codes: readonly string[]): Promise<Map<string, number>>;
  /** Notes who is connected. A change sees that, and may in turn alter it, as by seating a watcher. */
  protected abstract withPresence(state: State, now: number): State;
  /** Gives what it has committed; null if `before` is no longer the stored revision. */
  protected abstract save(before: State, after: State, now: number): Promise<State | null>;

  async #commit(code: string, change: Change<State>): Promise<Outcome<State>> {
    for (let tries = 0; tries < MAX_ATTEMPTS; tries++) {
      // The copy in memory saves a read, but only the database may say that a request is refused or already done.
      const copy = tries === 0 ? this.subscribers.copyOf(code) : undefined;
      const state = copy ?? (await this.read(code));
      if (!state || this.isClosed(state)) return this.missing;

      const now = this.now();
      const outcome = change(this.withPresence(state, now), now);
      const changed = outcome.ok ? this.withPresence(outcome.value, now) : state;
      if (changed === state) {
        if (copy) continue;
        return outcome.ok ? ok(state) : outcome;
      }
      // Without a heartbeat, other processes take this one's clients for gone, and after a crash the clock would go on
      // from far behind the stored times. A failure shows in the save.
      this.#options.processes.heartbeat().catch(() => {});
      const saved = await this.save(state, { ...changed, revision: state.revision + 1 }, now);
      if (saved) {
        this.subscribers.show(saved);
        return ok(saved);
      }
    }
    throw new Error('Other processes kept making their changes first');
  }

  async #storePresence(code: string): Promise<void> {
    this.unsynced.delete(code);
    await this.update(code, ok).catch((error) => {
      this.unsynced.add(code);
      this.#options.report('Presence could not be stored', error);
    });
  }

  async #reload(code: string): Promise<State | null> {
    const state = await this.#storage.load('code', code);
    if (state) this.subscribers.show(state);
    else this.subscribers.close(code);
    return state;
  }
}
