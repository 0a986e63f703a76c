import AsyncLock from 'async-lock';
import { refuse } from '../../protocol/errors.ts';
import type { RoomSnapshot } from '../../protocol/room.ts';
import { ok } from '../../rules/result.ts';
import { tableFrom, withOrdersDone } from '../room/orders.ts';
import { withRoomPresence } from '../room/presence.ts';
import { withTableNoted } from '../room/reports.ts';
import { roomSnapshotOf } from '../room/snapshot.ts';
import { type Entry, isDeleted, memberWith, type Room, type TableSetup } from '../room/state.ts';
import type { CallChange } from '../storage/rooms.ts';
import type { Outcome, Table } from '../table/state.ts';
import type { Timing } from '../timing.ts';
import { Keeper, type KeeperOptions } from './keeper.ts';
import { type Subscriber, Subscribers } from './subscribers.ts';
import type { Tables } from './tables.ts';

export interface RoomSignal {
  readonly room: string;
  readonly revision: number;
}

interface RoomsOptions extends KeeperOptions {
  readonly tables: Tables;
  readonly timing: Timing;
  signal(processId: string, signal: RoomSignal): void;
}

/** New orders need handing over. The first visitor after a while may find that a table has expired. */
function needsSettling(before: Room, after: Room): boolean {
  const isNew = ({ id }: { id: number }): boolean => id >= before.nextId;
  if (after.tables.some((entry) => isNew(entry) || entry.orders.some(isNew))) return true;
  return after.tables.length > 0 && Object.keys(before.attendance).length === 0;
}

/** A new call goes by notice to a member who is not looking, and is withdrawn if they come first. */
function callChanges(before: Room, after: Room): CallChange[] {
  const callsTo = ({ tables }: Room, id: string) =>
    tables.flatMap((entry) =>
      entry.calls.filter(({ memberId }) => memberId === id).map(({ by }) => ({ at: entry.id, by })),
    );
  return after.members.flatMap(({ id, key, awaySince }): CallChange[] => {
    const earlier = callsTo(before, id);
    if (awaySince === null)
      return earlier.length > 0 && memberWith(before, key)?.awaySince ? [{ key, call: null }] : [];
    const call = callsTo(after, id).find(({ at }) => earlier.every((old) => old.at !== at));
    return call ? [{ key, call: { room: after.name, caller: call.by, table: call.at } }] : [];
  });
}

/** How rooms are stored and shown, and kept in step with their tables. */
export class Rooms extends Keeper<Room> {
  readonly subscribers: Subscribers<Room> = new Subscribers({
    send: (subscriber) => subscriber.socket.emit('room', this.snapshotFor(subscriber)),
    concerns: () => true,
    expels: (before, after, key) =>
      !memberWith(after, key) && (!!memberWith(before, key) || before.link !== after.link),
    isClosed: isDeleted,
    closedEvent: 'room-closed',
  });
  protected readonly missing = refuse('no-such-room');
  protected readonly isClosed = isDeleted;
  readonly #options: RoomsOptions;
  readonly #settling = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });

  constructor(options: RoomsOptions) {
    super(options, options.store.rooms);
    this.#options = options;
  }

  /** The subscriber's own view, which it then needs to be sent no more. */
  snapshotFor(subscriber: Subscriber<Room>): RoomSnapshot {
    const room = subscriber.audience.state;
    subscriber.revision = room.revision;
    return roomSnapshotOf(room, subscriber.key, this.#options.timing, this.now());
  }

  /**
   * Hands a room's orders to its tables, and takes in their reports. The need for this is stored with the change that
   * causes it, and cleared last, so after a kill or a failure the sweep of any process does it again. Never rejects.
   */
  async settle(code: string): Promise<void> {
    await this.#settling
      .acquire(code, () => this.#settle(code))
      .catch((error) => this.#options.report('A room could not be brought into step with its tables', error));
  }

  /** Takes what another process tells. */
  receive({ room, revision }: RoomSignal): void {
    this.refresh(room, revision).catch((error) => this.#options.report('A room could not be read', error));
  }

  async settleAll(): Promise<void> {
    await Promise.all((await this.#options.store.rooms.unsettledCodes()).map((code) => this.settle(code)));
  }

  protected override isBusy(): boolean {
    return super.isBusy() || this.#settling.isBusy();
  }

  protected revisions(codes: readonly string[]): Promise<Map<string, number>> {
    return this.#options.store.revisions(codes, 'kc_rooms');
  }

  protected withPresence(room: Room, now: number): Room {
    return withRoomPresence(room, this.localPresence(room.code), now);
  }

  protected async save(before: Room, room: Room): Promise<Room | null> {
    const { store, signal } = this.#options;
    const unsettles = needsSettling(before, room);
    if (!(await store.rooms.save(room, unsettles, callChanges(before, room)))) return null;
    for (const id of this.otherProcesses(room)) signal(id, { room: room.code, revision: room.revision });
    if (unsettles) void this.settle(room.code);
    return room;
  }

  async #settle(code: string): Promise<void> {
    const { rooms } = this.#options.store;
    const work = await rooms.unsettled(code);
    if (!work) return;
    const { room, asked } = work;
    const tables = await Promise.all(room.tables.map((entry) => this.#handOrders(room, entry)));
    await this.update(code, (stored, now) =>
      ok(room.tables.reduce((sofar, { id }, index) => withTableNoted(sofar, id, tables[index], now), stored)),
    );
    await rooms.markSettled(code, asked);
  }

  /** Gives the table as it then stands, even if it has closed; null if it has expired. */
  async #handOrders(room: Room, entry: Entry): Promise<Table | null> {
    const { store, tables } = this.#options;
    const code = entry.setup ? await this.#makeTable(room, entry, entry.setup) : entry.report?.code;
    if (!code) return null;
    const toEnd = entry.orders.some(({ kind }) => kind === 'end') && (await tables.read(code));
    const lastFinished = toEnd ? await store.archive.lastDeal(code, toEnd.match) : undefined;
    const outcome = await tables.update(code, (table, now) =>
      ok(withOrdersDone(table, room, entry, now, lastFinished)),
    );
    return outcome.ok ? outcome.value : store.load('code', code);
  }

  async #makeTable(room: Room, entry: Entry, setup: TableSetup): Promise<string> {
    const make = (code: string, now: number): Outcome => tableFrom(code, room, entry, setup, now);
    const table = await this.#options.tables.findOrCreate(`${room.code} ${entry.id}`, make);
    if (!table.ok) throw new Error(table.error.message);
    return table.value.code;
  }
}
