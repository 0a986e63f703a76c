import { allTimeStandings } from '../../evening/standings.ts';
import type { AdminRoom } from '../../protocol/admin.ts';
import type {
  AllTimeRow,
  MemberClaimInfo,
  MemberInfo,
  RoomSnapshot,
  RoomSummary,
  RoomTable,
} from '../../protocol/room.ts';
import { DISPLAY_KEY } from '../table/key.ts';
import type { Timing } from '../timing.ts';
import { eveningResults, isEveningOver } from './evening.ts';
import { mayRunFrom, mayVouch } from './members.ts';
import {
  type Entry,
  hasItOpen,
  holderOf,
  isDeserted,
  type Member,
  memberWith,
  openEntries,
  type Room,
  stillPlaying,
} from './state.ts';

// All that a client is told about a room is built here, field by field, so that no key slips out with a spread.

function memberInfo(room: Room, member: Member): MemberInfo {
  const { id, name, face, isOrganiser, sitsOut } = member;
  const presence = member.awaySince === null ? 'here' : hasItOpen(room, member) ? 'idle' : 'away';
  return { id, name, ...(face && { face }), isOrganiser, presence, sitsOut };
}

function claimInfo({ id, memberId, word }: MemberClaimInfo): MemberClaimInfo {
  return { id, memberId, word };
}

/** The lobby that the room was made from, once everyone has gone on. It stays open, as its invitation leads to the room. */
function isLeftBehind({ round, request, report, calls }: Entry): boolean {
  const isOriginal = round === null && request === undefined;
  return isOriginal && report?.phase === 'lobby' && isDeserted(report) && calls.length === 0;
}

function tablesOf(room: Room): RoomTable[] {
  const listed = openEntries(room).filter((entry) => !isLeftBehind(entry));
  const tables = listed.flatMap(({ round, number, report, calls }) => {
    if (!report) return [];
    const { code, phase, deal, waitingFor } = report;
    const seats = report.seats.map(({ seatId, kind, name, key, away, score }) => {
      return { seatId, kind, name, memberId: holderOf(room, key), away, score };
    });
    const unanswered = calls.filter((call) => seats.every(({ memberId }) => memberId !== call.memberId));
    return { code, round, number, phase, deal, seats, waitingFor, calls: phase === 'lobby' ? unanswered : [] };
  });
  const progressOf = ({ phase, deal }: (typeof tables)[number]): number =>
    phase === 'over' ? Number.POSITIVE_INFINITY : deal;
  const progress = tables.filter(({ round }) => round !== null).map(progressOf);
  const least = Math.min(...progress);
  const areFewLast = progress.filter((one) => one === least).length <= progress.length / 2;
  return tables.map((table) => ({
    ...table,
    isHoldingUp: table.round !== null && progressOf(table) === least && areFewLast,
  }));
}

function roundTableOf(room: Room, { key }: Member): string | null {
  const own = stillPlaying(room).find(({ report }) => report?.seats.some((seat) => seat.key === key));
  return own?.report?.code ?? null;
}

/** Of members alone. One whose tally came from a table has a row before they have points. */
function allTimeOf({ members, evening, totals }: Room): AllTimeRow[] {
  const unplaced = members
    .filter(({ tally }) => tally.matches > 0)
    .map(({ id }) => [id, { played: 0, gain: 0, lead: 0 }]);
  const tallies = new Map(members.map(({ id, tally }) => [id, tally]));
  const rows = allTimeStandings(evening.results, { ...Object.fromEntries(unplaced), ...totals }).flatMap(
    ({ byRound: _, ...row }) => {
      const tally = tallies.get(row.person);
      return tally ? { ...row, ...tally } : [];
    },
  );
  return rows.map((row) => ({ ...row, place: 1 + rows.findIndex(({ place }) => place === row.place) }));
}

export function roomSnapshotOf(room: Room, key: string, timing: Timing, now: number): RoomSnapshot {
  const { code, revision, name, rules, roundSettings, roundsStarted, evening } = room;
  const member = memberWith(room, key);
  const door: RoomSnapshot = {
    ...{ code, link: code, revision, name, rules, roundSettings, roundsStarted },
    ...{ callLink: null, you: null, mayRunIn: null, yourTable: null, formerMembers: [], tables: [], allTime: [] },
    members: room.members.map((one) => memberInfo(room, one)),
    claims: room.claims.filter((claim) => claim.key === key).map(claimInfo),
    evening: { rounds: [], results: [], corrected: [], isOver: false },
  };
  if (!member && key !== DISPLAY_KEY) return door;

  const results = eveningResults(evening);
  const isOver = isEveningOver(room, now);
  const named = new Set([
    ...evening.rounds.flat(2),
    ...results.flatMap(({ seats }) => seats.flatMap((seat) => seat.playedBy)),
  ]);
  const inside: RoomSnapshot = {
    ...door,
    link: room.link,
    formerMembers: room.former.filter(({ id }) => named.has(id)).map(({ id, name }) => ({ id, name })),
    tables: tablesOf(room).filter(({ round }) => round === null || round === (isOver ? 0 : evening.rounds.length)),
    evening: { rounds: evening.rounds, results, corrected: evening.corrected, isOver },
    allTime: allTimeOf(room),
  };
  if (!member) return inside;

  const runsFrom = mayRunFrom(room, member, timing);
  const mayRunIn = Number.isFinite(runsFrom) ? Math.max(0, runsFrom - now) : null;
  return {
    ...inside,
    callLink: room.callLink,
    you: member.id,
    mayRunIn,
    claims: mayRunIn !== null && mayVouch(room, member) ? room.claims.map(claimInfo) : [],
    yourTable: roundTableOf(room, member),
  };
}

export function roomSummaryOf(room: Room, key: string): RoomSummary | null {
  const member = memberWith(room, key);
  if (!member) return null;
  return {
    code: room.code,
    name: room.name,
    you: member.name,
    yourTable: roundTableOf(room, member),
    here: room.members.filter((other) => hasItOpen(room, other)).map(({ name }) => name),
    isCalled: tablesOf(room).some(({ calls }) => calls.some(({ memberId }) => memberId === member.id)),
  };
}

export function adminViewOfRoom({ code, link, name, members, claims }: Room): AdminRoom {
  const people = members.map(({ id, name, isOrganiser }) => ({ id, name, isOrganiser }));
  return { code, link, name, members: people, claims: claims.map(claimInfo) };
}
