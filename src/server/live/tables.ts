import { isDeepStrictEqual } from 'node:util';
import { refuse } from '../../protocol/errors.ts';
import type { ServerEvents } from '../../protocol/events.ts';
import type { TableSnapshot } from '../../protocol/table.ts';
import { roomToTell } from '../room/reports.ts';
import { noticeChanges, withNewsMarked } from '../table/notices.ts';
import { withPresence } from '../table/presence.ts';
import { dealFinishedBy } from '../table/results.ts';
import { nextAction } from '../table/scheduled-actions.ts';
import { snapshotOf } from '../table/snapshot.ts';
import { isClosed, personWith, type Table, watchersAt } from '../table/state.ts';
import type { Timing } from '../timing.ts';
import { Keeper, type KeeperOptions } from './keeper.ts';
import { type Subscriber, Subscribers } from './subscribers.ts';

type Reaction = Parameters<ServerEvents['reaction']>[0];

/** What processes tell each other. Each reads the table for itself, so no card is relayed. */
export type TableSignal = { readonly table: string } & ({ readonly revision: number } | Reaction);

interface TablesOptions extends KeeperOptions {
  readonly timing: Timing;
  /** Is told of each table that this process has stored, and of its room if that must hear of it. */
  onSaved(table: Table, room: string | null): void;
  signal(processId: string, signal: TableSignal): void;
}

/** Up to this many, each watcher who comes or goes is news. Past it, that would cost the square of their number. */
const FEW_WATCHERS = 5;

function withoutCounts(table: Table): object {
  return { ...table, revision: 0, updatedAt: 0, attendance: Object.keys(table.attendance).sort() };
}

/** Whether all that has changed is the size of a crowd of watchers. */
function onlyCrowdChanged(before: Table, after: Table): boolean {
  if (before.version !== after.version || watchersAt(before) === watchersAt(after)) return false;
  if (Math.min(watchersAt(before), watchersAt(after)) < FEW_WATCHERS) return false;
  return isDeepStrictEqual(withoutCounts(before), withoutCounts(after));
}

/** How tables are stored and shown, and who is at them. */
export class Tables extends Keeper<Table> {
  readonly subscribers: Subscribers<Table> = new Subscribers({
    send: (subscriber) => subscriber.socket.emit('table', this.snapshotFor(subscriber)),
    concerns: (before, after, key) => personWith(after, key) !== undefined || !onlyCrowdChanged(before, after),
    expels: (before, after, key) => before.room?.expelled[key] !== after.room?.expelled[key],
    isClosed,
    closedEvent: 'closed',
  });
  protected readonly missing = refuse('no-such-table');
  protected readonly isClosed = isClosed;
  readonly #options: TablesOptions;

  constructor(options: TablesOptions) {
    super(options, options.store);
    this.#options = options;
  }

  /** The subscriber's own view, which it then needs to be sent no more. */
  snapshotFor(subscriber: Subscriber<Table>): TableSnapshot {
    const table = subscriber.audience.state;
    subscriber.revision = table.revision;
    return snapshotOf(table, subscriber.key, this.#options.timing, this.now());
  }

  react(table: Table, reaction: Reaction): void {
    this.#showReaction(table.code, reaction);
    this.#tellOtherProcesses(table, { table: table.code, ...reaction });
  }

  /** Takes what another process tells. */
  receive({ table: code, ...signal }: TableSignal): void {
    if ('reaction' in signal) this.#showReaction(code, signal);
    else this.refresh(code, signal.revision).catch((error) => this.#options.report('A table could not be read', error));
  }

  /** Stores who has come or gone. A crowd of watchers waits for the next sweep, which counts them all in one write. */
  override async syncPresence(code: string): Promise<void> {
    const copy = this.subscribers.copyOf(code);
    if (copy && onlyCrowdChanged(copy, this.withPresence(copy, this.now()))) this.unsynced.add(code);
    else await super.syncPresence(code);
  }

  protected revisions(codes: readonly string[]): Promise<Map<string, number>> {
    return this.#options.store.revisions(codes);
  }

  protected withPresence(table: Table, now: number): Table {
    return withPresence(table, this.localPresence(table.code), now);
  }

  protected async save(before: Table, after: Table, now: number): Promise<Table | null> {
    const { store, timing, onSaved } = this.#options;
    const table = { ...withNewsMarked(after, timing, now), updatedAt: Date.now() };
    const dueAt = nextAction(table, timing)?.at ?? null;
    const notices = noticeChanges(before, table, timing);
    const room = roomToTell(before, table);
    if (!(await store.save(table, dueAt, dealFinishedBy(before, table), notices, room))) return null;
    onSaved(table, room);
    this.#tellOtherProcesses(table, { table: table.code, revision: table.revision });
    return table;
  }

  #tellOtherProcesses(table: Table, signal: TableSignal): void {
    for (const id of this.otherProcesses(table)) this.#options.signal(id, signal);
  }

  #showReaction(code: string, reaction: Reaction): void {
    for (const { socket } of this.subscribers.at(code)) socket.emit('reaction', reaction);
  }
}
