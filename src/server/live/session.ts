import { parseCode } from '../../protocol/codes.ts';
import type { Request, RequestOf } from '../../protocol/requests.ts';
import { printRecord } from '../../record/write.ts';
import { fail, ok } from '../../rules/result.ts';
import type { TableQuotas } from '../limits.ts';
import { applyCommand, type Command } from '../table/apply.ts';
import { DISPLAY_KEY, keyOf, NO_KEY } from '../table/key.ts';
import { missedBy, missesReactionsOf, withReactionKept } from '../table/missed.ts';
import { matchAt } from '../table/position.ts';
import { claimWith, personWith, refuse, type Table } from '../table/state.ts';
import type { Client, EncodedReply } from './clients.ts';
import { findOrCreateTable } from './create.ts';
import type { Subscriber } from './rooms.ts';
import type { TableService } from './service.ts';
import type { Change } from './tables.ts';

/** One connection's requests. They must be handled one at a time. */
export class Session {
  readonly #client: Client;
  readonly #service: TableService;
  readonly #quotas: TableQuotas;
  #subscriber: Subscriber | null = null;

  constructor(client: Client, service: TableService, quotas: TableQuotas) {
    this.#client = client;
    this.#service = service;
    this.#quotas = quotas;
  }

  /** Rejects if the database fails. */
  async handle(request: Request): Promise<EncodedReply> {
    if (request.type === 'create') return this.#create(request);
    if (request.type === 'open') return this.#open(request);
    const subscriber = this.#subscriber;
    if (!subscriber?.room.subscribers.has(subscriber)) return refuse('no-table-open');
    switch (request.type) {
      case 'record':
        return this.#record(subscriber, request);
      case 'missed':
        return this.#missed(subscriber, request);
      case 'react':
        return this.#react(subscriber, request);
      case 'attention':
        return this.#attend(subscriber, request.looking);
      case 'end-match':
        return this.#endMatch(subscriber, request);
      default:
        return this.#command(subscriber, request);
    }
  }

  leave(): void {
    const subscriber = this.#subscriber;
    if (!subscriber) return;
    this.#subscriber = null;
    this.#service.rooms.leave(subscriber);
    void this.#service.syncPresence(subscriber.room.table.code);
  }

  async #enter(table: Table, key: string, looking = true): Promise<EncodedReply> {
    this.leave();
    this.#subscriber = this.#service.rooms.enter(this.#client, table, key);
    return this.#attend(this.#subscriber, looking);
  }

  async #attend(subscriber: Subscriber, looking: boolean): Promise<EncodedReply> {
    subscriber.isLooking = looking;
    await this.#service.syncPresence(subscriber.room.table.code);
    return ok({ table: this.#service.rooms.snapshotFor(subscriber) });
  }

  async #create(request: RequestOf<'create'>): Promise<EncodedReply> {
    const table = await findOrCreateTable(this.#service.options.store, this.#quotas, this.#client.address, request);
    return table.ok ? this.#enter(table.value, keyOf(request.token)) : table;
  }

  async #open(request: RequestOf<'open'>): Promise<EncodedReply> {
    const code = parseCode(request.code);
    const table = code === null ? null : await this.#service.tables.read(code);
    const seatless = request.display ? DISPLAY_KEY : NO_KEY;
    const key = request.token && !request.display ? keyOf(request.token) : seatless;
    // A player is let in whatever others at the same address have been guessing.
    if (table && (personWith(table, key) || claimWith(table, key))) return this.#enter(table, key, request.looking);
    // Past the limit a right guess gets the same answer as a wrong one, or guessing could simply go on.
    const { guesses } = this.#quotas;
    const excess = table ? guesses.exhausted(this.#client.address) : guesses.spend(this.#client.address);
    if (excess) return fail(excess);
    if (!table) return refuse('no-such-table');
    return key === seatless ? this.#enter(table, key, request.looking) : refuse('wrong-token');
  }

  async #command(subscriber: Subscriber, command: Command): Promise<EncodedReply> {
    const { table } = subscriber.room;
    const formerKey = subscriber.key;
    const key = 'token' in command ? keyOf(command.token) : formerKey;
    if (key !== formerKey && personWith(table, formerKey)) return refuse('already-seated');
    // Set ahead, so that the seat and its person's presence are stored together.
    subscriber.key = key;
    const { tables } = this.#service;
    const change: Change = (stored, now) => applyCommand(stored, key, command, now);
    const isMove = command.type === 'move';
    const outcome = await (isMove ? tables.updateDeal(table.code, change) : tables.update(table.code, change));
    if (outcome.ok) return ok({ table: this.#service.rooms.snapshotFor(subscriber) });
    subscriber.key = formerKey;
    return outcome;
  }

  async #record(subscriber: Subscriber, request: RequestOf<'record'>): Promise<EncodedReply> {
    const { code, match } = subscriber.room.table;
    const finished = await this.#service.options.store.finishedDeals(code, request.match ?? match);
    if (!finished) return refuse('no-finished-deal');
    return ok({ table: this.#service.rooms.snapshotFor(subscriber), record: printRecord(finished) });
  }

  async #missed(subscriber: Subscriber, request: RequestOf<'missed'>): Promise<EncodedReply> {
    const { table } = subscriber.room;
    const person = personWith(table, subscriber.key);
    if (!person) return refuse('not-seated');
    const since = Math.max(person.seen, request.since ?? 0);
    const hasResults = (table.lastResult?.position ?? 0) > since;
    const finished = hasResults ? await this.#service.options.store.archive.dealsSince(table.code, matchAt(since)) : [];
    return ok({ table: this.#service.rooms.snapshotFor(subscriber), missed: missedBy(table, person, since, finished) });
  }

  async #endMatch(subscriber: Subscriber, request: RequestOf<'end-match'>): Promise<EncodedReply> {
    const lastFinished = await this.#service.options.store.archive.lastDeal(subscriber.room.table.code, request.match);
    return this.#command(subscriber, { ...request, lastFinished });
  }

  async #react(subscriber: Subscriber, { reaction }: RequestOf<'react'>): Promise<EncodedReply> {
    const { table } = subscriber.room;
    const person = personWith(table, subscriber.key);
    if (!person) return refuse('not-seated');
    const excess = this.#quotas.reactions.spend(this.#client.id);
    if (excess) return fail(excess);
    if (missesReactionsOf(table, person).length > 0) {
      await this.#service.tables.update(table.code, (stored) => ok(withReactionKept(stored, person, reaction)));
    }
    this.#service.rooms.react(table.code, { seatId: person.id, reaction });
    return ok({ table: this.#service.rooms.snapshotFor(subscriber) });
  }
}
