import { botsToFill, LARGEST_TABLE, MAX_PEOPLE, MIN_PEOPLE, seatRound } from '../../evening/seating.ts';
import { refuse } from '../../protocol/errors.ts';
import { ROOM_LIMITS, type RoundSettings } from '../../protocol/room.ts';
import { printRules } from '../../record/rules-text.ts';
import type { Random } from '../../rules/deck.ts';
import { ok } from '../../rules/result.ts';
import { checkSetup, MAX_PLAYERS } from '../../rules/setup.ts';
import { explainFault } from '../../text/en/problems.ts';
import { eveningResults, isEveningOver, withNewEvening } from './evening.ts';
import {
  type Entry,
  entryAt,
  hasItOpen,
  identityOf,
  isDeserted,
  type Member,
  memberWithId,
  openEntries,
  type Room,
  type RoomOutcome,
  stillPlaying,
  type TableSetup,
  withEntry,
  withOrder,
} from './state.ts';

// What members and organisers ask of a room's tables. It is only written down here: see orders.ts.

type NewEntry = Pick<Entry, 'round' | 'number' | 'request' | 'calls'> & { readonly setup: TableSetup };

function withNewEntry(room: Room, entry: NewEntry): Room {
  const tables = [...room.tables, { ...entry, id: room.nextId, orders: [], counted: 0 }];
  return { ...room, tables, nextId: room.nextId + 1 };
}

function callsTo(room: Room, memberIds: readonly string[], by: Member): Entry['calls'] {
  const called = room.members.filter(({ id }) => id !== by.id && memberIds.includes(id));
  return called.map(({ id }) => ({ memberId: id, by: by.name }));
}

/** Whether it may be closed to make way for another: nobody is there, and no match would be lost. */
function isAbandoned({ report }: Entry): boolean {
  return !!report && report.phase !== 'playing' && isDeserted(report);
}

export function startTable(
  room: Room,
  by: Member,
  { id: request, call = [] }: { readonly id: string; readonly call?: readonly string[] },
): RoomOutcome {
  if (room.tables.some((entry) => entry.request === request)) return ok(room);
  const others = openEntries(room).filter(({ round }) => round === null);
  const closing = others.length < ROOM_LIMITS.tables ? [] : others.filter(isAbandoned).slice(0, 1);
  if (others.length - closing.length >= ROOM_LIMITS.tables) return refuse('room-tables-full');
  let number = 1;
  while (others.some((other) => other.number === number)) number++;
  let seats = MAX_PLAYERS;
  while (checkSetup(room.rules, seats)) seats--;
  const setup = { rules: printRules(room.rules), people: [identityOf(by)], others: Array(seats - 1).fill(null) };
  const entry = { round: null, number, request, setup, calls: callsTo(room, call, by) };
  return ok(withNewEntry(withOrder(room, { kind: 'close' }, closing), entry));
}

/** Each member is called once to a table. */
export function callMembers(room: Room, by: Member, code: string, memberIds: readonly string[]): RoomOutcome {
  const entry = entryAt(room, code);
  if (!entry) return refuse('no-such-table');
  const calls = callsTo(room, memberIds, by).filter((call) =>
    entry.calls.every((old) => old.memberId !== call.memberId),
  );
  return ok(calls.length === 0 ? room : withEntry(room, { ...entry, calls: [...entry.calls, ...calls] }));
}

export interface NewRound {
  readonly roundsStarted: number;
  readonly memberIds?: readonly string[];
  readonly settings?: Partial<RoundSettings>;
}

/** The whole seating is one change to the room, so a kill leaves either all of it or none. */
export function startRound(before: Room, by: Member, request: NewRound, now: number, random: Random): RoomOutcome {
  if (request.roundsStarted < before.roundsStarted) return ok(before);
  if (stillPlaying(before).length > 0) return refuse('round-going-on');
  const room = isEveningOver(before, now) ? withNewEvening(before) : before;
  const { evening } = room;
  if (evening.rounds.length >= ROOM_LIMITS.roundsPerEvening) return refuse('too-many-rounds');
  const players = room.members.filter(
    (member) => request.memberIds?.includes(member.id) ?? (hasItOpen(room, member) && !member.sitsOut),
  );
  if (players.length < MIN_PEOPLE) return refuse('too-few-players');
  if (players.length > MAX_PEOPLE) return refuse('too-many-players');

  const roundSettings = { ...room.roundSettings, ...request.settings };
  const { deals, order, bots, turnSeconds, standIn } = roundSettings;
  // No target, so that every table plays the same number of deals.
  const rules = { ...room.rules, target: 0, deals };
  const people = players.map(({ id }) => id);
  const results = evening.rounds.length > 0 ? eveningResults(evening) : [];
  const seating = seatRound({ people, order, earlier: evening.rounds, results }, random);
  const botsAt = (table: readonly string[]): number => (bots ? botsToFill(table) : 0);
  const problem = checkSetup(rules, Math.max(...seating.map((table) => table.length + botsAt(table))));
  if (problem) return refuse('bad-rules', { message: explainFault(problem) });

  const rounds = [...evening.rounds, seating];
  const entries = seating.map((table, index) => ({
    round: rounds.length,
    number: index + 1,
    calls: callsTo(room, table, by),
    setup: {
      rules: printRules(rules),
      settings: { turnSeconds, standIn, drawLeader: true },
      people: table.flatMap((id) => memberWithId(room, id) ?? []).map(identityOf),
      others: Array(botsAt(table)).fill({ level: bots }),
    },
  }));
  const lastRound = openEntries(room).filter(({ round }) => round !== null);
  const seated = entries.reduce(withNewEntry, withOrder(room, { kind: 'close' }, lastRound));
  return ok({
    ...withOrder(seated, { kind: 'start' }, seated.tables.slice(-entries.length)),
    roundSettings,
    roundsStarted: room.roundsStarted + 1,
    evening: { ...evening, rounds, isFinished: false, activeAt: now },
  });
}

interface Reseating {
  readonly table: string;
  /** Null for one more seat. */
  readonly seatId: number | null;
  /** Null for a bot. */
  readonly memberId: string | null;
}

/** Someone who sits at another table of the round changes places with whoever has the seat. */
export function seatMember(room: Room, { table, seatId, memberId }: Reseating): RoomOutcome {
  const entry = entryAt(room, table);
  if (!entry || entry.round === null) return refuse('no-such-table');
  const playing = stillPlaying(room);
  // Until earlier orders are carried out, the reports do not say who sits where.
  if (!playing.includes(entry) || playing.some(({ orders }) => orders.length > 0)) return refuse('stale');
  const member = memberWithId(room, memberId);
  if (!member && (memberId !== null || seatId === null)) return refuse('no-such-member');
  const { seats, deal, hasFinishedDeal } = entry.report;
  const seat = seats.find((one) => one.seatId === seatId);
  if (seatId !== null && !seat) return refuse('no-such-seat');

  const seatOf = ({ report }: Entry) => report?.seats.find(({ key }) => key === member?.key);
  const own = seatOf(entry);
  if (own) return !seat || own === seat ? ok(room) : refuse('already-seated');
  if (!seat && (seats.length >= LARGEST_TABLE || checkSetup(room.rules, seats.length + 1))) return refuse('table-full');
  if (!seat && (deal > 1 || hasFinishedDeal)) return refuse('already-started');

  const seated = withOrder(room, { kind: 'seat', seatId, person: member ? identityOf(member) : null }, [entry]);
  const left = playing.find(seatOf);
  const vacated = left && seatOf(left);
  if (!vacated) return ok(seated);
  const displaced = room.members.find(({ key }) => key === seat?.key);
  const person = displaced ? identityOf(displaced) : null;
  return ok(withOrder(seated, { kind: 'seat', seatId: vacated.seatId, person }, [left]));
}

/** The finished deals count. A table of a round stays, to show how it ended. */
export function endTable(room: Room, code: string): RoomOutcome {
  const entry = entryAt(room, code);
  if (!entry) return refuse('no-such-table');
  const ended = withOrder(room, { kind: 'end' }, [entry]);
  return ok(entry.round === null ? withOrder(ended, { kind: 'close' }, [entry]) : ended);
}
