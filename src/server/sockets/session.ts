import { CODE_ALPHABET, CODE_LENGTH, parseCode } from '../../protocol/codes.ts';
import type { Reply } from '../../protocol/events.ts';
import type { Request, RequestOf } from '../../protocol/requests.ts';
import { secureRandom } from '../../random/secure.ts';
import { printRecord } from '../../record/write.ts';
import { fail, ok } from '../../rules/result.ts';
import type { Limiter } from '../limits.ts';
import type { Subscriber } from '../live/rooms.ts';
import type { TableService } from '../live/service.ts';
import { applyCommand, type Command } from '../table/apply.ts';
import { keyOf, NO_KEY } from '../table/key.ts';
import { createTable } from '../table/seating.ts';
import { personWith, refuse, type Table } from '../table/state.ts';

function randomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[secureRandom(CODE_ALPHABET.length)]).join('');
}

/** One connection's requests. They must be handled one at a time. */
export class Session {
  readonly #socket: Subscriber['socket'];
  readonly #address: string;
  readonly #service: TableService;
  readonly #limiter: Limiter;
  #subscriber: Subscriber | null = null;

  constructor(socket: Subscriber['socket'], address: string, service: TableService, limiter: Limiter) {
    this.#socket = socket;
    this.#address = address;
    this.#service = service;
    this.#limiter = limiter;
  }

  /** Rejects if the database fails. */
  async handle(request: Request): Promise<Reply> {
    if (request.type === 'create') return this.#create(request);
    if (request.type === 'open') return this.#open(request);
    const subscriber = this.#subscriber;
    if (!subscriber?.room.subscribers.has(subscriber)) return refuse('no-table-open');
    if (request.type === 'record') return this.#record(subscriber, request);
    if (request.type === 'react') return this.#react(subscriber, request);
    return this.#command(subscriber, request);
  }

  leave(): void {
    const subscriber = this.#subscriber;
    if (!subscriber) return;
    this.#subscriber = null;
    this.#service.rooms.leave(subscriber);
    void this.#service.syncPresence(subscriber.room.table.code);
  }

  async #enter(table: Table, key: string): Promise<Reply> {
    this.leave();
    const subscriber = this.#service.rooms.enter(this.#socket, table, key);
    this.#subscriber = subscriber;
    await this.#service.syncPresence(table.code);
    return ok({ table: this.#service.rooms.snapshotFor(subscriber) });
  }

  async #create(request: RequestOf<'create'>): Promise<Reply> {
    const { store } = this.#service.options;
    const key = keyOf(request.token);
    const earlier = await store.load('origin', key);
    if (earlier) return personWith(earlier, key) ? this.#enter(earlier, key) : refuse('wrong-token');

    const table = createTable(randomCode(), key, request, Date.now());
    if (!table.ok) return table;
    const excess = await this.#limiter.tables.spend(this.#address);
    if (excess) return fail(excess);
    return (await store.insert(table.value, key)) ? this.#enter(table.value, key) : this.#create(request);
  }

  async #open(request: RequestOf<'open'>): Promise<Reply> {
    const code = parseCode(request.code);
    const table = code === null ? null : await this.#service.tables.read(code);
    const key = request.token ? keyOf(request.token) : NO_KEY;
    // A player is let in whatever others at the same address have been guessing.
    if (table && (personWith(table, key) || table.claims.some((claim) => claim.key === key))) {
      return this.#enter(table, key);
    }
    // Past the limit a right guess gets the same answer as a wrong one, or guessing could simply go on.
    const { guesses } = this.#limiter;
    const excess = await (table ? guesses.exhausted(this.#address) : guesses.spend(this.#address));
    if (excess) return fail(excess);
    if (!table) return refuse('no-such-table');
    return key === NO_KEY ? this.#enter(table, key) : refuse('wrong-token');
  }

  async #command(subscriber: Subscriber, command: Command): Promise<Reply> {
    const { table } = subscriber.room;
    const formerKey = subscriber.key;
    const key = 'token' in command ? keyOf(command.token) : formerKey;
    if (key !== formerKey && personWith(table, formerKey)) return refuse('already-seated');
    // Set ahead, so that the seat and its person's presence are stored together.
    subscriber.key = key;
    const outcome = await this.#service.tables.update(table.code, (stored, now) =>
      applyCommand(stored, key, command, now),
    );
    if (outcome.ok) return ok({ table: this.#service.rooms.snapshotFor(subscriber) });
    subscriber.key = formerKey;
    return outcome;
  }

  async #record(subscriber: Subscriber, request: RequestOf<'record'>): Promise<Reply> {
    const { code, match } = subscriber.room.table;
    const finished = await this.#service.options.store.finishedDeals(code, request.match ?? match);
    if (!finished) return refuse('no-finished-deal');
    return ok({ table: this.#service.rooms.snapshotFor(subscriber), record: printRecord(finished) });
  }

  async #react(subscriber: Subscriber, { reaction }: RequestOf<'react'>): Promise<Reply> {
    const { table } = subscriber.room;
    const person = personWith(table, subscriber.key);
    if (!person) return refuse('not-seated');
    const excess = await this.#limiter.reactions.spend(this.#socket.id);
    if (excess) return fail(excess);
    this.#socket.nsp.to(table.code).emit('reaction', { seatId: person.id, reaction });
    return ok({ table: this.#service.rooms.snapshotFor(subscriber) });
  }
}
