import * as v from 'valibot';
import { MAX_PEOPLE, SEATING_ORDERS } from '../../evening/seating.ts';
import { parseCode } from '../../protocol/codes.ts';
import { refuse } from '../../protocol/errors.ts';
import { count, face, introduction, level, requestId, token, turnSeconds } from '../../protocol/fields.ts';
import { ROOM_LIMITS, type RoomReply } from '../../protocol/room.ts';
import { secureRandom } from '../../random/secure.ts';
import { fail, ok } from '../../rules/result.ts';
import { MAX_PLAYERS } from '../../rules/setup.ts';
import { correctResult, finishEvening } from '../room/evening.ts';
import {
  answerMemberClaim,
  claimMember,
  isFormerKey,
  join,
  removeMember,
  setOrganiser,
  setProfile,
  withoutMember,
} from '../room/members.ts';
import { createRoom, roomFromTable } from '../room/opening.ts';
import { configureRoom, deleted, withLink } from '../room/settings.ts';
import { memberWith, memberWithId, stillPlaying, withMember, withOrder } from '../room/state.ts';
import { callMembers, endTable, seatMember, startRound, startTable } from '../room/tables.ts';
import { DISPLAY_KEY, keyOf, NO_KEY, randomCode } from '../table/key.ts';
import { entrance, host, type Parsed, task } from './declare.ts';
import { command, member, organiser, runner, visitor } from './declare-room.ts';
import type { Session } from './session.ts';

const memberId = v.string();
const memberIds = v.pipe(v.array(memberId), v.maxLength(ROOM_LIMITS.members));
const score = v.pipe(v.number(), v.safeInteger(), v.minValue(-100_000), v.maxValue(100_000));

const roundSettings = v.partial(
  v.object({
    deals: v.pipe(count, v.minValue(1), v.maxValue(ROOM_LIMITS.dealsPerRound)),
    order: v.picklist(SEATING_ORDERS),
    bots: v.nullable(level),
    turnSeconds,
    standIn: v.nullable(level),
  }),
);

const newTable = command({
  from: member,
  fields: { id: requestId, call: v.optional(memberIds) },
  makesTables: true,
  change: (room, request, sender) => startTable(room, sender, request),
});

export const ROOM_MESSAGES = {
  'create-room': entrance({
    fields: { ...introduction, roomName: v.string(), rules: v.optional(v.string()) },
    async handle(request, session): Promise<RoomReply> {
      const key = keyOf(request.token);
      const { rooms, limiter } = session.services;
      const room = await rooms.findOrCreate(
        key,
        (code, now) => createRoom(code, key, request, now),
        () => limiter.rooms.spend(session.client.address),
      );
      if (!room.ok) return room;
      return memberWith(room.value, key) ? session.enterRoom(room.value, key) : refuse('wrong-token');
    },
  }),
  /** From the host of the open table, which becomes the room's first. */
  'make-room': task({
    from: host,
    fields: { roomName: v.string() },
    async run(table, { roomName }, { services, subscriber }) {
      if (table.room) return ok({});
      const { rooms, tables, limiter } = services;
      const origin = `${table.code} ${table.seats.find((seat) => seat.kind === 'person')?.key}`;
      const room = await rooms.findOrCreate(
        origin,
        (code, now) => roomFromTable(code, table, roomName, now),
        () => limiter.rooms.spend(subscriber.address),
      );
      if (!room.ok) return room;
      await rooms.settle(room.value.code);
      return (await tables.read(table.code))?.room ? ok({}) : refuse('unavailable');
    },
  }),
  /** `code` is the link, or with a member's token the room's own code. */
  'open-room': entrance({
    fields: {
      code: v.string(),
      token: v.optional(token),
      looking: v.optional(v.boolean()),
      display: v.optional(v.boolean()),
    },
    async handle(request, session): Promise<RoomReply> {
      const { rooms, store, limiter } = session.services;
      const code = parseCode(request.code);
      const outsider = request.display ? DISPLAY_KEY : NO_KEY;
      const key = request.token && !request.display ? keyOf(request.token) : outsider;
      const linked = code === null ? null : await store.rooms.load('link', code);
      const own = code === null ? null : await rooms.read(linked?.code ?? code);
      if (own && memberWith(own, key)) return session.enterRoom(own, key, request.looking);
      if (own && isFormerKey(own, key)) return refuse('removed');
      const room = own?.link === code ? own : null;
      const excess = await limiter.guess(session.client.address, room !== null);
      if (excess) return fail(excess);
      if (!room) return refuse('no-such-room');
      const isKnown = key === outsider || room.claims.some((claim) => claim.key === key);
      return isKnown ? session.enterRoom(room, key, request.looking) : refuse('wrong-token');
    },
  }),
  'room-attention': entrance({
    fields: { looking: v.boolean() },
    async handle({ looking }, session): Promise<RoomReply> {
      const { subscriber } = session.room;
      if (!subscriber) return refuse('no-room-open');
      subscriber.isLooking = looking;
      await session.services.rooms.syncPresence(subscriber.audience.state.code);
      return session.roomReply(subscriber);
    },
  }),

  'join-room': command({
    from: visitor,
    fields: introduction,
    change: (room, request, key, { now }) => join(room, key, request, now),
  }),
  /** From a member in another browser. */
  'claim-member': command({
    from: visitor,
    fields: { token, memberId },
    change: (room, request, key) => claimMember(room, key, request.memberId),
  }),

  'set-profile': command({
    from: member,
    fields: { name: v.optional(v.string()), face: v.optional(v.nullable(face)) },
    change: (room, request, sender) => setProfile(room, sender, request),
  }),
  'leave-room': command({
    from: member,
    fields: {},
    change: (room, _request, sender) => ok(withoutMember(room, sender)),
  }),
  'sit-out': command({
    from: member,
    fields: { sitsOut: v.boolean(), memberId: v.optional(memberId) },
    change(room, { sitsOut, memberId: id }, sender, moment) {
      const one = memberWithId(room, id ?? sender.id);
      if (!one) return refuse('no-such-member');
      const allowed = one === sender ? ok(sender) : runner(room, sender.key, moment);
      return allowed.ok ? ok(withMember(room, { ...one, sitsOut })) : allowed;
    },
  }),
  'start-table': {
    ...newTable,
    async handle(request: Parsed<typeof newTable.fields>, session: Session): Promise<RoomReply> {
      const reply = await newTable.handle(request, session);
      if (!reply.ok) return reply;
      const { tables = [] } = session.room.subscriber?.audience.state ?? {};
      const started = tables.find((entry) => entry.request === request.id)?.report?.code;
      return started ? ok({ ...reply.value, started }) : refuse('unavailable');
    },
  },
  call: command({
    from: member,
    fields: { table: v.string(), memberIds },
    change: (room, request, sender) => callMembers(room, sender, request.table, request.memberIds),
  }),

  'set-round': command({
    from: runner,
    fields: { settings: roundSettings },
    change: (room, { settings }) => ok({ ...room, roundSettings: { ...room.roundSettings, ...settings } }),
  }),
  'start-round': command({
    from: runner,
    fields: { roundsStarted: count, memberIds: v.optional(memberIds), settings: v.optional(roundSettings) },
    cost: MAX_PEOPLE,
    makesTables: true,
    change: (room, request, sender, { now }) => startRound(room, sender, request, now, secureRandom),
  }),
  'seat-member': command({
    from: runner,
    fields: { table: v.string(), seatId: v.nullable(count), memberId: v.nullable(memberId) },
    change: (room, request) => seatMember(room, request),
  }),
  'end-table': command({
    from: runner,
    fields: { table: v.string() },
    change: (room, { table }) => endTable(room, table),
  }),
  'end-round': command({
    from: runner,
    fields: {},
    change: (room) => ok(withOrder(room, { kind: 'end' }, stillPlaying(room))),
  }),
  'finish-evening': command({
    from: runner,
    fields: { isOver: v.boolean() },
    change: (room, { isOver }, _sender, { now }) => finishEvening(room, isOver, now),
  }),
  'answer-member-claim': command({
    from: runner,
    fields: { claimId: count, allow: v.boolean(), word: v.optional(v.string()) },
    change: (room, answer, sender) => answerMemberClaim(room, answer, sender),
  }),

  'configure-room': command({
    from: organiser,
    fields: { roomName: v.optional(v.string()), rules: v.optional(v.string()), callLink: v.nullish(v.string()) },
    change: (room, request) => configureRoom(room, request),
  }),
  'set-organiser': command({
    from: organiser,
    fields: { memberId, isOrganiser: v.boolean() },
    change: (room, request) => setOrganiser(room, request.memberId, request.isOrganiser),
  }),
  'remove-member': command({
    from: organiser,
    fields: { memberId, newLink: v.boolean() },
    change: (room, request) => removeMember(room, request.memberId, request.newLink ? randomCode() : null),
  }),
  'correct-result': command({
    from: organiser,
    fields: { resultId: v.string(), scores: v.pipe(v.array(score), v.maxLength(MAX_PLAYERS)) },
    change: (room, { resultId, scores }) => correctResult(room, resultId, scores),
  }),
  'change-link': command({ from: organiser, fields: {}, change: (room) => ok(withLink(room, randomCode())) }),
  'delete-room': command({ from: organiser, fields: {}, change: (room) => ok(deleted(room)) }),
};
