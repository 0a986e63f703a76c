import { CODE_ALPHABET, CODE_LENGTH, parseCode } from '../../protocol/codes.ts';
import type { Reply } from '../../protocol/events.ts';
import type { Request, RequestOf } from '../../protocol/requests.ts';
import { secureRandom } from '../../random/secure.ts';
import { printRecord } from '../../record/write.ts';
import { fail, ok } from '../../rules/result.ts';
import type { Gate } from '../limits.ts';
import type { Hall } from '../live/hall.ts';
import type { Visitor } from '../live/rooms.ts';
import { applyCommand, type Command } from '../table/apply.ts';
import { keyOf, NO_KEY } from '../table/key.ts';
import { createTable } from '../table/seating.ts';
import { personWith, refuse, type Table } from '../table/state.ts';

function randomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[secureRandom(CODE_ALPHABET.length)]).join('');
}

/** One connection's requests. They must be handled one at a time. */
export class Session {
  readonly #socket: Visitor['socket'];
  readonly #address: string;
  readonly #hall: Hall;
  readonly #gate: Gate;
  #visitor: Visitor | null = null;

  constructor(socket: Visitor['socket'], address: string, hall: Hall, gate: Gate) {
    this.#socket = socket;
    this.#address = address;
    this.#hall = hall;
    this.#gate = gate;
  }

  /** Rejects if the database fails. */
  async handle(request: Request): Promise<Reply> {
    if (request.type === 'create') return this.#create(request);
    if (request.type === 'open') return this.#open(request);
    const visitor = this.#visitor;
    if (!visitor?.room.visitors.has(visitor)) return refuse('no-table-open');
    if (request.type === 'record') return this.#record(visitor, request);
    if (request.type === 'react') return this.#react(visitor, request);
    return this.#command(visitor, request);
  }

  leave(): void {
    const visitor = this.#visitor;
    if (!visitor) return;
    this.#visitor = null;
    this.#hall.rooms.leave(visitor);
    void this.#hall.notePresence(visitor.room.table.code);
  }

  async #enter(table: Table, key: string): Promise<Reply> {
    this.leave();
    const visitor = this.#hall.rooms.enter(this.#socket, table, key);
    this.#visitor = visitor;
    await this.#hall.notePresence(table.code);
    return ok({ table: this.#hall.rooms.snapshotFor(visitor) });
  }

  async #create(request: RequestOf<'create'>): Promise<Reply> {
    const { store } = this.#hall.options;
    const key = keyOf(request.token);
    const earlier = await store.load('origin', key);
    if (earlier) return personWith(earlier, key) ? this.#enter(earlier, key) : refuse('wrong-token');

    const table = createTable(randomCode(), key, request, Date.now());
    if (!table.ok) return table;
    const excess = await this.#gate.tables.spend(this.#address);
    if (excess) return fail(excess);
    return (await store.insert(table.value, key)) ? this.#enter(table.value, key) : this.#create(request);
  }

  async #open(request: RequestOf<'open'>): Promise<Reply> {
    const code = parseCode(request.code);
    const table = code === null ? null : await this.#hall.tables.read(code);
    const key = request.token ? keyOf(request.token) : NO_KEY;
    // A player is let in whatever others at the same address have been guessing.
    if (table && (personWith(table, key) || table.claims.some((claim) => claim.key === key))) {
      return this.#enter(table, key);
    }
    // Past the limit a right guess gets the same answer as a wrong one, or guessing could simply go on.
    const { guesses } = this.#gate;
    const excess = await (table ? guesses.exhausted(this.#address) : guesses.spend(this.#address));
    if (excess) return fail(excess);
    if (!table) return refuse('no-such-table');
    return key === NO_KEY ? this.#enter(table, key) : refuse('wrong-token');
  }

  async #command(visitor: Visitor, command: Command): Promise<Reply> {
    const { table } = visitor.room;
    const formerKey = visitor.key;
    const key = 'token' in command ? keyOf(command.token) : formerKey;
    if (key !== formerKey && personWith(table, formerKey)) return refuse('already-seated');
    // Set ahead, so that the seat and its person's presence are stored together.
    visitor.key = key;
    const outcome = await this.#hall.tables.update(table.code, (stored, now) =>
      applyCommand(stored, key, command, now),
    );
    if (outcome.ok) return ok({ table: this.#hall.rooms.snapshotFor(visitor) });
    visitor.key = formerKey;
    return outcome;
  }

  async #record(visitor: Visitor, request: RequestOf<'record'>): Promise<Reply> {
    const { code, match } = visitor.room.table;
    const finished = await this.#hall.options.store.finishedDeals(code, request.match ?? match);
    if (!finished) return refuse('no-finished-deal');
    return ok({ table: this.#hall.rooms.snapshotFor(visitor), record: printRecord(finished) });
  }

  async #react(visitor: Visitor, { reaction }: RequestOf<'react'>): Promise<Reply> {
    const { table } = visitor.room;
    const person = personWith(table, visitor.key);
    if (!person) return refuse('not-seated');
    const excess = await this.#gate.reactions.spend(this.#socket.id);
    if (excess) return fail(excess);
    this.#socket.nsp.to(table.code).emit('reaction', { seatId: person.id, reaction });
    return ok({ table: this.#hall.rooms.snapshotFor(visitor) });
  }
}
