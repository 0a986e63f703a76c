import * as v from 'valibot';
import { parseCode } from '../../protocol/codes.ts';
import { refuse } from '../../protocol/errors.ts';
import { count, face, introduction, level, matchNumber, requestId, token, turnSeconds } from '../../protocol/fields.ts';
import { DEAL_IN_TIMES, REACTIONS } from '../../protocol/table.ts';
import { printRecord } from '../../record/write.ts';
import { fail, ok } from '../../rules/result.ts';
import { MAX_PLAYERS } from '../../rules/setup.ts';
import { memberWith } from '../room/state.ts';
import { answerClaim, claim, withoutClaim } from '../table/claims.ts';
import { afterMatch, endMatch, ready, start } from '../table/dealing.ts';
import { DISPLAY_KEY, keyOf, NO_KEY } from '../table/key.ts';
import { markSeen, missedBy, missesReactionsOf, withReactionKept } from '../table/missed.ts';
import { play } from '../table/play.ts';
import { matchAt } from '../table/position.ts';
import {
  addSeat,
  configure,
  createTable,
  fitsOneMore,
  moveSeat,
  removeSeat,
  rename,
  setSeat,
  sit,
} from '../table/seating.ts';
import { claimWith, personWith, seatWithId, withSeat } from '../table/state.ts';
import { waitForSeat } from '../table/waiting.ts';
import { command, entrance, host, player, task, visitor } from './declare.ts';

/** The version that a move was made on, and an id that is the same when it is sent again. */
const once = { version: count, id: requestId };

const settings = v.partial(
  v.object({
    turnSeconds,
    standIn: v.nullable(level),
    hints: v.boolean(),
    slow: v.boolean(),
    drawLeader: v.boolean(),
  }),
);

/** A bot, which the server names if need be, or null for a seat that is open to a guest. */
const occupant = v.nullable(v.object({ level, name: v.optional(v.string()) }));

/** The cost of a request that replays stored deals. */
const REPLAY = 10;

/** The schemas are tried in order, so the commonest message is first. */
export const TABLE_MESSAGES = {
  /** `move` is notation such as `8H>N`. */
  move: command({
    from: player,
    fields: { ...once, move: v.string() },
    change: (table, request, person, now) => play(table, person, request, now),
  }),
  undo: command({
    from: player,
    fields: once,
    change: (table, request, person, now) => play(table, person, request, now),
  }),

  /** `rules` is text such as `pagat target=50`; `seats` are those after the host's own. A `second` table is shown to everyone at the full one that the sender has open. */
  create: entrance({
    fields: {
      ...introduction,
      rules: v.string(),
      seats: v.pipe(v.array(occupant), v.minLength(1), v.maxLength(MAX_PLAYERS - 1)),
      settings: v.optional(settings),
      title: v.optional(v.string()),
      second: v.optional(v.boolean()),
    },
    async handle(request, session) {
      const key = keyOf(request.token);
      const { tables, limiter } = session.services;
      const table = await tables.findOrCreate(
        key,
        (code, now) => createTable(code, key, request, now),
        () => limiter.tables.spend(session.client.address),
      );
      if (!table.ok) return table;
      if (!personWith(table.value, key)) return refuse('wrong-token');
      const first = request.second && session.table.subscriber?.audience.state;
      const secondTable = table.value.code;
      if (first && first.code !== secondTable) {
        await tables.update(first.code, (full) => ok(fitsOneMore(full) ? full : { ...full, secondTable }));
      }
      return session.enter(table.value, key);
    },
  }),
  /** A `display` has no seat whatever its token, and is not counted as a watcher. At a room's table it needs the room's `link`. */
  open: entrance({
    fields: {
      code: v.string(),
      token: v.optional(token),
      looking: v.optional(v.boolean()),
      display: v.optional(v.boolean()),
      link: v.optional(v.string()),
    },
    async handle(request, session) {
      const { tables, rooms, limiter } = session.services;
      const table = await tables.find(request.code);
      const seatless = request.display ? DISPLAY_KEY : NO_KEY;
      const key = request.token && !request.display ? keyOf(request.token) : seatless;
      // A player is let in whatever others at the same address have been guessing.
      if (table && (personWith(table, key) || claimWith(table, key))) return session.enter(table, key, request.looking);
      const room = table?.room && (await rooms.read(table.room.code));
      if (table && room && memberWith(room, key)) return session.enter(table, key, request.looking);
      const isShutOut = table?.room && !(request.display && room?.link === parseCode(request.link ?? ''));
      const excess = await limiter.guess(session.client.address, table !== null && !isShutOut);
      if (excess) return fail(excess);
      if (!table) return refuse('no-such-table');
      if (isShutOut) return refuse('not-member', { room: table.room?.code });
      return key === seatless ? session.enter(table, key, request.looking) : refuse('wrong-token');
    },
  }),

  sit: command({ from: visitor, fields: introduction, change: (table, request, key) => sit(table, key, request) }),
  /** Asks the host for a seat that there is. */
  claim: command({
    from: visitor,
    fields: { ...introduction, seatId: count, name: v.optional(v.string()) },
    change: (table, request, key) => claim(table, key, request),
  }),
  /** Asks the host for one more seat. */
  join: command({ from: visitor, fields: introduction, change: (table, request, key) => claim(table, key, request) }),
  /** Waits at a full table for the next free seat. */
  'wait-for-seat': command({
    from: visitor,
    fields: introduction,
    change: (table, request, key) => waitForSeat(table, key, request),
  }),
  /** Gives up a seat, or the wish for one. */
  leave: command({
    from: visitor,
    fields: {},
    change(table, _request, key) {
      const [person, wish] = [personWith(table, key), claimWith(table, key)];
      if (person) return setSeat(table, person.id, null);
      const waiting = table.waiting?.filter((one) => one.key !== key);
      if (waiting?.length !== table.waiting?.length) return ok({ ...table, waiting });
      return wish ? ok(withoutClaim(table, wish.id)) : refuse('not-seated');
    },
  }),
  attention: task({
    from: visitor,
    fields: { looking: v.boolean() },
    async run({ code }, { looking }, { services, subscriber }) {
      subscriber.isLooking = looking;
      await services.tables.syncPresence(code);
      return ok({});
    },
  }),
  record: task({
    from: visitor,
    fields: { match: v.optional(matchNumber) },
    cost: REPLAY,
    async run(table, { match = table.match }, { services }) {
      const finished = await services.store.finishedDeals(table.code, match);
      return finished ? ok({ record: printRecord(finished) }) : refuse('no-finished-deal');
    },
  }),

  ready: command({
    from: player,
    fields: { version: count },
    change: (table, { version }, person, now) => ready(table, person, version, now),
  }),
  rename: command({
    from: player,
    fields: { name: v.string() },
    change: (table, { name }, person) => rename(table, person, name),
  }),
  'set-face': command({
    from: player,
    fields: { face: v.nullable(face) },
    change: (table, request, person) => ok(withSeat(table, { ...person, face: request.face ?? undefined })),
  }),
  seen: command({
    from: player,
    fields: { position: count },
    change: (table, { position }, person) => ok(markSeen(table, person, position)),
  }),
  missed: task({
    from: player,
    fields: { since: v.optional(count) },
    cost: REPLAY,
    async run(table, request, { services, sender }) {
      const since = Math.max(sender.seen, request.since ?? 0);
      const hasResults = (table.lastResult?.position ?? 0) > since;
      const finished = hasResults ? await services.store.archive.dealsSince(table.code, matchAt(since)) : [];
      return ok({ missed: missedBy(table, sender, since, finished) });
    },
  }),
  react: task({
    from: player,
    fields: { reaction: v.picklist(REACTIONS) },
    async run(table, { reaction }, { services: { tables, limiter }, sender, subscriber }) {
      const excess = await limiter.reactions.spend(subscriber.socket.id);
      if (excess) return fail(excess);
      if (missesReactionsOf(table, sender).length > 0) {
        await tables.update(table.code, (stored) => ok(withReactionKept(stored, sender, reaction)));
      }
      tables.react(subscriber.audience.state, { seatId: sender.id, reaction });
      return ok({});
    },
  }),

  configure: command({
    from: host,
    fields: { title: v.optional(v.string()), rules: v.optional(v.string()), settings: v.optional(settings) },
    change: (table, request, _host, now) => configure(table, request, now),
  }),
  'add-seat': command({ from: host, fields: { bot: occupant }, change: (table, { bot }) => addSeat(table, bot) }),
  'set-seat': command({
    from: host,
    fields: { seatId: count, bot: occupant },
    change: (table, { seatId, bot }, { id }) => (seatId === id ? refuse('own-seat') : setSeat(table, seatId, bot)),
  }),
  'remove-seat': command({
    from: host,
    fields: { seatId: count },
    change: (table, { seatId }, { id }) => (seatId === id ? refuse('own-seat') : removeSeat(table, seatId)),
  }),
  'move-seat': command({
    from: host,
    fields: { seatId: count, to: v.pipe(count, v.maxValue(MAX_PLAYERS - 1)) },
    change: (table, { seatId, to }) => moveSeat(table, seatId, to),
  }),
  'make-host': command({
    from: host,
    fields: { seatId: count },
    change(table, { seatId }) {
      if (seatWithId(table, seatId)?.kind !== 'person') return refuse('no-such-seat');
      return ok({ ...table, ownerId: seatId, hostId: seatId });
    },
  }),
  'answer-claim': command({
    from: host,
    fields: {
      claimId: count,
      allow: v.boolean(),
      word: v.optional(v.string()),
      when: v.optional(v.picklist(DEAL_IN_TIMES)),
    },
    change: (table, answer, person) => answerClaim(table, answer, person),
  }),
  start: command({ from: host, fields: {}, change: (table, _request, _host, now) => start(table, now) }),
  rematch: command({
    from: host,
    fields: {},
    change: (table, _request, _host, now) => afterMatch(table, 'rematch', now),
  }),
  reopen: command({
    from: host,
    fields: {},
    change: (table, _request, _host, now) => afterMatch(table, 'reopen', now),
  }),
  'end-match': command({
    from: host,
    fields: { match: count, score: v.boolean() },
    cost: REPLAY,
    lookUp: async ({ code }, { match }, { services }) => ({
      lastFinished: await services.store.archive.lastDeal(code, match),
    }),
    change: (table, request, _host, now) => endMatch(table, request, now),
  }),
};
