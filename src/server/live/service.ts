import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { BotPool } from '../bots/pool.ts';
import type { Report } from '../log.ts';
import type { Store } from '../storage/store.ts';
import type { Table } from '../table/state.ts';
import type { Timing } from '../timing.ts';
import type { Clients } from './clients.ts';
import { Processes } from './processes.ts';
import { Rooms } from './rooms.ts';
import { Scheduler } from './scheduler.ts';
import { Tables } from './tables.ts';

const SWEEPS_PER_EXPIRY = 600;
/** Moves get their turn between batches of a sweep. */
const SWEEP_BATCH = 250;
/** With more tables than these batches hold, a round of them takes several sweeps. */
const BATCHES_PER_SWEEP = 2;

export interface TableServiceOptions {
  readonly store: Store;
  readonly clients: Clients;
  readonly timing: Timing;
  /** How long an unchanged table is kept. */
  readonly lifetime: number;
  readonly report: Report;
  onExpired(tables: number): void;
}

/** All the tables as one process serves them, and the regular sweep that makes up for whatever it missed. */
export class TableService {
  readonly options: TableServiceOptions;
  readonly rooms: Rooms;
  readonly processes: Processes;
  readonly tables: Tables;
  readonly #bots = new BotPool();
  readonly #scheduler: Scheduler;
  readonly #stop = new AbortController();
  /** Tables whose presence is still to be stored. They may have no client here any more to bring them to mind. */
  readonly #unsynced = new Set<string>();
  /** The tables that this round has yet to compare with the database. */
  #unswept: string[] = [];
  readonly #loops: readonly Promise<void>[];

  constructor(options: TableServiceOptions) {
    const { store, clients, timing, report } = options;
    this.options = options;
    this.rooms = new Rooms(clients, timing);
    this.processes = new Processes(store, timing);
    this.tables = new Tables(store, this.rooms, this.processes, timing);
    this.#scheduler = new Scheduler(this.tables, this.rooms, this.#bots, timing, report);
    // A sweep can take many seconds under load. If the heartbeat waited for it, other processes would think this one dead.
    this.#loops = [this.#repeat(() => this.#heartbeat()), this.#repeat((round) => this.#tidy(round))];
  }

  get closing(): boolean {
    return this.#stop.signal.aborted;
  }

  /** Stores who has come or gone. A crowd of watchers waits for the next sweep, which counts them all in one write. */
  async syncPresence(code: string): Promise<void> {
    if (this.tables.onlyCrowdIsStale(code)) this.#unsynced.add(code);
    else await this.#storePresence(code);
  }

  /** Shows clients here a revision that another process has stored. */
  async catchUp(code: string, revision: number | undefined): Promise<void> {
    const known = this.rooms.tableAt(code);
    if (!known || (revision !== undefined && revision <= known.revision)) return;
    await this.tables.read(code).catch((error) => this.options.report('A table could not be read', error));
  }

  /** Stops all work of its own, and waits for the changes that are under way. */
  async close(): Promise<void> {
    this.#stop.abort();
    this.#scheduler.stop();
    await Promise.all([...this.#loops, this.#bots.close()]);
    await this.tables.idle();
  }

  async #repeat(work: (round: number) => Promise<void>): Promise<void> {
    const { signal } = this.#stop;
    for (let round = 0; !signal.aborted; round++) {
      await work(round).catch((error) => this.#reportOutage(error));
      await sleep(this.options.timing.sweep, null, { signal }).catch(() => {});
    }
  }

  #reportOutage(error: unknown): void {
    this.options.report('The database cannot be reached or written', error);
  }

  async #heartbeat(): Promise<void> {
    // An idle server writes nothing, which spares a laptop's battery and a small computer's memory card.
    if (this.rooms.size > 0) await this.processes.heartbeat();
  }

  async #tidy(round: number): Promise<void> {
    if (round % SWEEPS_PER_EXPIRY === 0) await this.#expire().catch((error) => this.#reportOutage(error));
    await this.#sweep();
  }

  async #expire(): Promise<void> {
    const { store, lifetime, onExpired } = this.options;
    const expired = await store.expire(Date.now() - lifetime);
    if (expired > 0) onExpired(expired);
  }

  /** Never rejects: if the database is down, a later sweep catches up. */
  async #storePresence(code: string): Promise<void> {
    this.#unsynced.delete(code);
    await this.tables.syncPresence(code).catch((error) => {
      this.#unsynced.add(code);
      this.options.report('Presence could not be stored', error);
    });
  }

  async #sweep(): Promise<void> {
    const { store, timing } = this.options;
    await this.processes.refresh();
    if (this.#unswept.length === 0) this.#unswept = this.rooms.tables().map(({ code }) => code);
    for (let batch = 0; batch < BATCHES_PER_SWEEP && this.#unswept.length > 0; batch++) {
      await this.#reconcile(this.#unswept.splice(0, SWEEP_BATCH));
      await setImmediate();
    }
    await Promise.all([...this.#unsynced].map((code) => this.#storePresence(code)));
    for (const code of await store.dueBefore(Date.now() - timing.takeover)) void this.#scheduler.run(code);
  }

  /** Brings these tables into line with the database, and finds those whose stored presence is out of date. */
  async #reconcile(codes: readonly string[]): Promise<void> {
    const tablesHere = (): Table[] => codes.flatMap((code) => this.rooms.tableAt(code) ?? []);
    const known = tablesHere();
    const revisions = await this.options.store.revisions(codes);
    for (const { code, revision } of known) {
      // The database has gone back in time, as after a restore or a failover to a replica. It is still the truth.
      if ((revisions.get(code) ?? revision) < revision) this.rooms.startOver(code);
    }
    await Promise.all(known.map(({ code }) => this.catchUp(code, revisions.get(code))));
    for (const table of tablesHere()) if (this.tables.presenceIsStale(table)) this.#unsynced.add(table.code);
  }
}
