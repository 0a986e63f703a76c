import { EventEmitter } from 'node:events';
import type { ServerEvents } from '../../protocol/events.ts';
import { jsonBytes } from '../json.ts';
import { snapshotOf } from '../table/snapshot.ts';
import { isClosed, personWith, type Table } from '../table/state.ts';
import type { Timing } from '../timing.ts';
import type { Client, Clients } from './clients.ts';
import { snapshotJson } from './snapshot-json.ts';
import { onlyCrowdChanged } from './watchers.ts';

/** A client that has a table open on this process. */
export interface Subscriber {
  readonly client: Client;
  readonly room: Room;
  key: string;
  /** False while its page is hidden, or has been left alone. */
  isLooking: boolean;
  /** The revision that it was last sent. */
  revision: number;
}

export interface Room {
  /** The newest copy that this process has seen. The database has the last word. */
  table: Table;
  /** The last revision that was more than a new count of a crowd. Only players are sent those that are not. */
  newsRevision: number;
  readonly subscribers: Set<Subscriber>;
}

/** The tables that have clients on this process, and the sending of each client's own view of them. */
export class Rooms extends EventEmitter<{ reacted: [code: string, json: string] }> {
  readonly #rooms = new Map<string, Room>();
  readonly #clients: Clients;
  readonly #timing: Timing;

  constructor(clients: Clients, timing: Timing) {
    super();
    this.#clients = clients;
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
    return this.#subscribersAt(code).map(({ key }) => key);
  }

  lookingKeysAt(code: string): string[] {
    return this.#subscribersAt(code)
      .filter(({ isLooking }) => isLooking)
      .map(({ key }) => key);
  }

  /** The address of the client that has been at the table longest. */
  addressAt(code: string): string | undefined {
    const [first] = this.#subscribersAt(code);
    return first?.client.address;
  }

  enter(client: Client, table: Table, key: string): Subscriber {
    const room = this.#rooms.get(table.code) ?? { table, newsRevision: table.revision, subscribers: new Set() };
    const subscriber = { client, room, key, isLooking: true, revision: table.revision };
    this.#rooms.set(table.code, room);
    room.subscribers.add(subscriber);
    return subscriber;
  }

  leave(subscriber: Subscriber): void {
    const { table, subscribers } = subscriber.room;
    if (!subscribers.delete(subscriber)) return;
    if (subscribers.size === 0) this.#rooms.delete(table.code);
  }

  /** As JSON. */
  snapshotFor(subscriber: Subscriber): Uint8Array {
    const { table } = subscriber.room;
    subscriber.revision = table.revision;
    return snapshotJson(snapshotOf(table, subscriber.key, this.#timing, Date.now()));
  }

  /** Takes a committed table, and publishes it once the request behind it has had its reply. */
  show(table: Table): void {
    const room = this.#rooms.get(table.code);
    if (!room || room.table.revision >= table.revision) return;
    if (!onlyCrowdChanged(room.table, table)) room.newsRevision = table.revision;
    room.table = table;
    // Replies are promises, which all settle before the next tick. Any later, and new requests would be read first.
    process.nextTick(() => {
      if (isClosed(room.table)) return this.close(table.code);
      for (const subscriber of room.subscribers) {
        const due = personWith(room.table, subscriber.key) ? room.table.revision : room.newsRevision;
        if (subscriber.revision < due) this.#clients.emit(subscriber.client.id, 'table', this.snapshotFor(subscriber));
      }
    });
  }

  /** Shows a reaction that was made through this process. */
  react(code: string, reaction: Parameters<ServerEvents['reaction']>[0]): void {
    const json = JSON.stringify(reaction);
    this.showReaction(code, json);
    this.emit('reacted', code, json);
  }

  showReaction(code: string, json: string): void {
    for (const { client } of this.#subscribersAt(code)) this.#clients.emit(client.id, 'reaction', Buffer.from(json));
  }

  /** Forgets a table and drops its clients, who connect again and are sent it afresh. */
  startOver(code: string): void {
    for (const subscriber of this.#subscribersAt(code)) {
      this.leave(subscriber);
      this.#clients.drop(subscriber.client.id);
    }
  }

  close(code: string): void {
    for (const subscriber of this.#subscribersAt(code)) {
      this.#clients.emit(subscriber.client.id, 'closed', jsonBytes({ code }));
      this.leave(subscriber);
    }
  }

  #subscribersAt(code: string): Subscriber[] {
    return [...(this.#rooms.get(code)?.subscribers ?? [])];
  }
}
