import * as v from 'valibot';
import { LEVELS } from '../record/players.ts';
import { MAX_PLAYERS } from '../rules/setup.ts';
import { REACTIONS, TURN_SECONDS } from './table.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const level = v.picklist(LEVELS);

/** A seat's secret: 128 random bits that the client makes up and keeps. The server stores only its hash. */
const token = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

/** The version that a move was made on, and an id that is the same when it is sent again. */
const once = {
  version: count,
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,36}$/)),
};

const settings = v.partial(
  v.object({
    turnSeconds: v.nullable(v.pipe(count, v.minValue(TURN_SECONDS.min), v.maxValue(TURN_SECONDS.max))),
    standIn: v.nullable(level),
    hints: v.boolean(),
  }),
);

/** A bot, which the server names if need be, or null for a seat that is open to a guest. */
const occupant = v.nullable(v.object({ level, name: v.optional(v.string()) }));

function request<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Entries, undefined> {
  return v.object({ type: v.literal(type), ...entries });
}

export const requestSchema = v.variant('type', [
  // Anyone. `rules` is text such as `pagat target=50`; `seats` are those after the host's own.
  request('create', {
    token,
    name: v.string(),
    rules: v.string(),
    seats: v.pipe(v.array(occupant), v.minLength(1), v.maxLength(MAX_PLAYERS - 1)),
    settings: v.optional(settings),
  }),
  request('open', { code: v.string(), token: v.optional(token) }),

  // Anyone who has a table open.
  request('sit', { token, name: v.string() }),
  request('claim', { token, seatId: count, name: v.optional(v.string()) }),
  request('record', { match: v.optional(v.pipe(count, v.maxValue(1_000_000))) }),

  // Players. `move` is notation such as `8H>N`.
  request('move', { ...once, move: v.string() }),
  request('undo', once),
  request('ready', { version: count }),
  request('react', { reaction: v.picklist(REACTIONS) }),
  request('rename', { name: v.string() }),
  request('leave', {}),

  // The host.
  request('configure', { rules: v.optional(v.string()), settings: v.optional(settings) }),
  request('add-seat', { bot: occupant }),
  request('set-seat', { seatId: count, bot: occupant }),
  request('remove-seat', { seatId: count }),
  request('move-seat', { seatId: count, to: v.pipe(count, v.maxValue(MAX_PLAYERS - 1)) }),
  request('make-host', { seatId: count }),
  request('answer-claim', { claimId: count, allow: v.boolean() }),
  request('start', {}),
  request('rematch', {}),
  request('reopen', {}),
]);

export type Request = v.InferOutput<typeof requestSchema>;
export type RequestOf<Type extends Request['type']> = Extract<Request, { type: Type }>;

export const MAX_LOOKUPS = 50;

/** The body of `POST api/tables`. */
export const lookupSchema = v.object({
  tables: v.pipe(v.array(v.object({ code: v.string(), token })), v.maxLength(MAX_LOOKUPS)),
});

export type Lookup = v.InferOutput<typeof lookupSchema>;
