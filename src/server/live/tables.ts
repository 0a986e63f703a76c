import { EventEmitter } from 'node:events';
import { ok } from '../../rules/result.ts';
import type { Store } from '../storage/store.ts';
import { noticeChanges, withNewsMarked } from '../table/notices.ts';
import { withPresence } from '../table/presence.ts';
import { dealFinishedBy } from '../table/results.ts';
import { nextAction } from '../table/scheduled-actions.ts';
import { isClosed, type Outcome, refuse, type Table } from '../table/state.ts';
import type { Timing } from '../timing.ts';
import type { Processes } from './processes.ts';
import type { Rooms } from './rooms.ts';
import { onlyCrowdChanged } from './watchers.ts';

export type Change = (table: Table, now: number) => Outcome;

const MAX_ATTEMPTS = 50;

/**
 * The one way in which a table changes: work out the new state, store it if nobody else has stored one since, and only
 * then show it. So any number of processes may try the same move, bot turn or timer, and exactly one succeeds.
 */
export class Tables extends EventEmitter<{ saved: [Table] }> {
  readonly #store: Store;
  readonly #rooms: Rooms;
  readonly #processes: Processes;
  readonly #timing: Timing;
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(store: Store, rooms: Rooms, processes: Processes, timing: Timing) {
    super();
    this.#store = store;
    this.#rooms = rooms;
    this.#processes = processes;
    this.#timing = timing;
  }

  /** The stored table; null if there is none or it has closed. Clients here are shown whatever is new. */
  async read(code: string): Promise<Table | null> {
    // Loading replays the deal, which the copy in memory spares if it is the stored one.
    const known = this.#rooms.tableAt(code);
    const isCurrent = known && (await this.#store.revisions([code])).get(code) === known.revision;
    const table = isCurrent ? known : await this.#store.load('code', code);
    if (table) this.#rooms.show(table);
    else this.#rooms.close(code);
    return table && !isClosed(table) ? table : null;
  }

  /** Changes a table, after the changes that are already waiting for it. Rejects if the database fails. */
  update(code: string, change: Change): Promise<Outcome> {
    return this.updateDeal(code, (table, now) => {
      const outcome = change(this.#withPresence(table, now), now);
      return outcome.ok ? ok(this.#withPresence(outcome.value, now)) : outcome;
    });
  }

  /** The same for a move, which neither depends on who is there nor changes it, and so is spared the roll call. */
  updateDeal(code: string, change: Change): Promise<Outcome> {
    const result = (this.#queues.get(code) ?? Promise.resolve()).then(() => this.#commit(code, change));
    const forget = (): void => {
      if (this.#queues.get(code) === tail) this.#queues.delete(code);
    };
    const tail = result.then(forget, forget);
    this.#queues.set(code, tail);
    return result;
  }

  /** Stores who has come or gone. */
  syncPresence(code: string): Promise<Outcome> {
    return this.update(code, ok);
  }

  presenceIsStale(table: Table): boolean {
    return this.#withPresence(table, Date.now()) !== table;
  }

  /** Whether nobody has come or gone but some of a crowd of watchers. */
  onlyCrowdIsStale(code: string): boolean {
    const table = this.#rooms.tableAt(code);
    return table !== undefined && onlyCrowdChanged(table, this.#withPresence(table, Date.now()));
  }

  async idle(): Promise<void> {
    while (this.#queues.size > 0) await Promise.all(this.#queues.values());
  }

  async #commit(code: string, change: Change): Promise<Outcome> {
    for (let tries = 0; tries < MAX_ATTEMPTS; tries++) {
      // The copy in memory saves a read, but only the database may say that a request is refused or already done.
      const remembered = tries === 0 ? this.#rooms.tableAt(code) : undefined;
      const table = remembered ?? (await this.read(code));
      if (!table || isClosed(table)) return refuse('no-such-table');

      const now = Date.now();
      const outcome = change(table, now);
      if (!outcome.ok || outcome.value === table) {
        if (remembered) continue;
        return outcome;
      }
      const marked = withNewsMarked(outcome.value, this.#timing, now);
      const next = { ...marked, revision: table.revision + 1, updatedAt: now };
      const dueAt = nextAction(next, this.#timing)?.at ?? null;
      if (await this.#store.save(next, dueAt, dealFinishedBy(table, next), noticeChanges(table, next, this.#timing))) {
        this.#rooms.show(next);
        this.emit('saved', next);
        return ok(next);
      }
    }
    throw new Error('Other processes kept changing the table first');
  }

  #withPresence(table: Table, now: number): Table {
    const processes = this.#processes;
    const hasDied = (id: string, lastSeen: number): boolean => processes.hasDied(id, lastSeen);
    return withPresence(
      table,
      {
        processId: processes.ownId,
        keys: this.#rooms.keysAt(table.code),
        looking: this.#rooms.lookingKeysAt(table.code),
        hasDied,
      },
      now,
    );
  }
}
