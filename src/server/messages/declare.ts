import type * as v from 'valibot';
import { type ProtocolError, refuse } from '../../protocol/errors.ts';
import type { Answer, Reply } from '../../protocol/events.ts';
import { ok, type Result } from '../../rules/result.ts';
import type { Services } from '../live/services.ts';
import type { Subscriber } from '../live/subscribers.ts';
import { keyOf } from '../table/key.ts';
import { isOfRound, type Outcome, type Person, personWith, type Table } from '../table/state.ts';
import type { Session } from './session.ts';

// The three ways to declare a message, and who may send one.

export type Parsed<Fields extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Fields, undefined>>;

interface Declaration<Fields> {
  /** The schema of each field but `type`. */
  readonly fields: Fields;
  /** How many requests it counts as against the rate limits, if more than one. */
  readonly cost?: number;
}

export interface Message<Fields extends v.ObjectEntries, Replied = Reply> extends Declaration<Fields> {
  /** Rejects if the database fails. */
  handle(request: Parsed<Fields>, session: Session): Promise<Replied>;
}

/** Refuses the holder of a key, or gives what a handler needs to know of them. */
type Senders<Sender> = (table: Table, key: string) => Result<Sender, ProtocolError>;

/** Anyone who has the table open, known by their key. */
export const visitor: Senders<string> = (_table, key) => ok(key);

export const player: Senders<Person> = (table, key) => {
  const person = personWith(table, key);
  return person ? ok(person) : refuse('not-seated');
};

export const host: Senders<Person> = (table, key) => {
  if (isOfRound(table)) return refuse('round-table');
  const person = player(table, key);
  return person.ok && person.value.id !== table.hostId ? refuse('not-host') : person;
};

/** A message that anyone may send, with nothing open. */
export function entrance<Fields extends v.ObjectEntries, Replied>(
  message: Message<Fields, Replied>,
): Message<Fields, Replied> {
  return message;
}

interface Command<Fields extends v.ObjectEntries, Sender, Found> extends Declaration<Fields> {
  readonly from: Senders<Sender>;
  /** Reads ahead what the change needs and the table does not hold. It is added to the request. */
  lookUp?(table: Table, request: Parsed<Fields>, session: Session): Promise<Found>;
  change(table: Table, request: Parsed<Fields> & Found, sender: Sender, now: number): Outcome;
}

/** A message that is a pure change to the open table. The sender is checked in the table's queue, with the change. */
export function command<Fields extends v.ObjectEntries, Sender, Found = unknown>(
  declared: Command<Fields, Sender, Found>,
): Message<Fields> & { apply(table: Table, key: string, request: Parsed<Fields> & Found, now: number): Outcome } {
  function apply(table: Table, key: string, request: Parsed<Fields> & Found, now: number): Outcome {
    const sender = declared.from(table, key);
    return sender.ok ? declared.change(table, request, sender.value, now) : sender;
  }

  async function handle(request: Parsed<Fields>, session: Session): Promise<Reply> {
    const { subscriber } = session.table;
    if (!subscriber) return refuse('no-table-open');
    const table = subscriber.audience.state;
    const whole = { ...request, ...((await declared.lookUp?.(table, request, session)) as Found) };
    // Whoever brings a token is known by it from now on. That is set ahead, so a seat and its presence are stored together.
    const formerKey = subscriber.key;
    const key = 'token' in request ? keyOf(String(request.token)) : formerKey;
    if (key !== formerKey && personWith(table, formerKey)) return refuse('already-seated');
    // At a room's table it stays the one that the room let in.
    if (key !== formerKey && table.room) return refuse('not-member', { room: table.room.code });
    subscriber.key = key;
    const outcome = await session.services.tables.update(table.code, (stored, now) => apply(stored, key, whole, now));
    if (outcome.ok) return session.reply(subscriber);
    subscriber.key = formerKey;
    return outcome;
  }

  return { fields: declared.fields, cost: declared.cost, apply, handle };
}

interface Task<Fields extends v.ObjectEntries, Sender> extends Declaration<Fields> {
  readonly from: Senders<Sender>;
  /** Gives what the reply holds besides the table. */
  run(
    table: Table,
    request: Parsed<Fields>,
    context: { services: Services; sender: Sender; subscriber: Subscriber<Table> },
  ): Promise<Result<Omit<Answer, 'table'>, ProtocolError>>;
}

/** Any other message about the open table. */
export function task<Fields extends v.ObjectEntries, Sender>(declared: Task<Fields, Sender>): Message<Fields> {
  async function handle(request: Parsed<Fields>, session: Session): Promise<Reply> {
    const { services } = session;
    const { subscriber } = session.table;
    if (!subscriber) return refuse('no-table-open');
    const table = subscriber.audience.state;
    const sender = declared.from(table, subscriber.key);
    if (!sender.ok) return sender;
    const more = await declared.run(table, request, { services, subscriber, sender: sender.value });
    return more.ok ? session.reply(subscriber, more.value) : more;
  }

  return { fields: declared.fields, cost: declared.cost, handle };
}
