import type { Socket } from 'socket.io';
import type { ClientEvents, ServerEvents } from '../../protocol/events.ts';
import type { TableSnapshot } from '../../protocol/table.ts';
import { snapshotOf } from '../table/snapshot.ts';
import { isClosed, type Table } from '../table/state.ts';
import type { Timing } from '../timing.ts';

/** A client that has a table open on this process. */
export interface Visitor {
  readonly socket: Socket<ClientEvents, ServerEvents>;
  readonly room: Room;
  key: string;
  /** The revision that it was last sent. */
  revision: number;
}

export interface Room {
  /** The newest copy that this process has seen. The database has the last word. */
  table: Table;
  readonly visitors: Set<Visitor>;
}

/** The tables that have clients on this process, and the sending of each client's own view of them. */
export class Rooms {
  readonly #rooms = new Map<string, Room>();
  readonly #timing: Timing;

  constructor(timing: Timing) {
    this.#timing = timing;
  }

  get size(): number {
    return this.#rooms.size;
  }

  tables(): Table[] {
    return [...this.#rooms.values()].map(({ table }) => table);
  }

  tableAt(code: string): Table | undefined {
    return this.#rooms.get(code)?.table;
  }

  keysAt(code: string): string[] {
    return [...(this.#rooms.get(code)?.visitors ?? [])].map(({ key }) => key);
  }

  enter(socket: Visitor['socket'], table: Table, key: string): Visitor {
    const room = this.#rooms.get(table.code) ?? { table, visitors: new Set() };
    const visitor = { socket, room, key, revision: table.revision };
    this.#rooms.set(table.code, room);
    room.visitors.add(visitor);
    void socket.join(table.code);
    return visitor;
  }

  leave(visitor: Visitor): void {
    const { table, visitors } = visitor.room;
    if (!visitors.delete(visitor)) return;
    void visitor.socket.leave(table.code);
    if (visitors.size === 0) this.#rooms.delete(table.code);
  }

  snapshotFor(visitor: Visitor): TableSnapshot {
    const { table } = visitor.room;
    visitor.revision = table.revision;
    return snapshotOf(table, visitor.key, this.#timing, Date.now());
  }

  /** Takes a committed table, and publishes it once the request behind it has had its reply. */
  show(table: Table): void {
    const room = this.#rooms.get(table.code);
    if (!room || room.table.revision >= table.revision) return;
    room.table = table;
    setImmediate(() => {
      if (isClosed(room.table)) return this.close(table.code);
      for (const visitor of room.visitors) {
        if (visitor.revision < room.table.revision) visitor.socket.emit('table', this.snapshotFor(visitor));
      }
    });
  }

  /** Forgets a table and drops its clients, who connect again and are sent it afresh. */
  startOver(code: string): void {
    for (const visitor of this.#rooms.get(code)?.visitors ?? []) {
      this.leave(visitor);
      visitor.socket.conn.close();
    }
  }

  close(code: string): void {
    for (const visitor of this.#rooms.get(code)?.visitors ?? []) {
      visitor.socket.emit('closed', { code });
      this.leave(visitor);
    }
  }
}
