import type { SeatInfo, TableSnapshot, TableSummary } from '../../protocol/table.ts';
import { viewOf } from '../../rules/view.ts';
import type { Timing } from '../timing.ts';
import { claimInfo } from './claims.ts';
import { idleSince } from './lifetime.ts';
import { hasUnseenResult } from './missed.ts';
import { positionOf } from './position.ts';
import { nextDealAt, standInFrom, turnDeadline } from './scheduled-actions.ts';
import { lineupAt, type Person, personWith, playersAt, type Seat, type Table, watchersAt } from './state.ts';
import { tallyRows } from './tally.ts';

// All that a client is told about a table is built here, field by field, so that no secret slips out with a spread.

function seatInfo(table: Table, seat: Seat, timing: Timing, now: number): SeatInfo {
  const { id, kind } = seat;
  if (kind === 'open') return { id, kind };
  if (kind === 'bot') return { id, kind, name: seat.name, level: seat.level, inPlaceOf: seat.inPlaceOf };
  const standIn = standInFrom(table, seat, timing) <= now;
  const { name, face, ready } = seat;
  return { id, kind, name, ...(face && { face }), away: seat.awaySince !== null, standIn, ready };
}

/** Null for someone who sat down after the deal on the table was finished. */
function seatInDeal(table: Table, person: Person): number | null {
  const seat = table.deal?.result
    ? lineupAt(table).findIndex(({ personId }) => personId === person.personId)
    : table.seats.indexOf(person);
  return seat < 0 ? null : seat;
}

export function snapshotOf(table: Table, key: string, timing: Timing, now: number): TableSnapshot {
  const person = personWith(table, key);
  const you = person ? table.seats.indexOf(person) : null;
  const timeUntil = (time: number): number | null => (Number.isFinite(time) ? Math.max(0, time - now) : null);
  return {
    code: table.code,
    title: table.title,
    room: table.room && { code: table.room.code, round: table.room.round },
    waiting: table.waiting?.map(({ name, key: own }) => ({ name, isYou: own === key })),
    secondTable: table.secondTable,
    revision: table.revision,
    version: table.version,
    match: table.match,
    rules: table.rules,
    settings: table.settings,
    seats: table.seats.map((seat) => seatInfo(table, seat, timing, now)),
    you,
    host: table.seats.findIndex(({ id }) => id === table.hostId),
    watchers: watchersAt(table),
    claims: table.claims
      .filter((claim) => person?.id === table.hostId || claim.key === key)
      .map((claim) => claimInfo(table, claim)),
    latecomers: table.latecomers.map(({ id, seatId, name, when, key: own }) => ({
      id,
      seatId,
      name,
      when,
      isYou: own === key,
    })),
    tally: tallyRows(table),
    position: positionOf(table),
    assists: table.assists,
    leaderDrawn: table.deal !== null && table.leader?.drawn === true,
    endedEarly: table.endedEarly,
    handovers: table.handovers
      .filter(({ knownTo }) => !knownTo.includes(key))
      .map(({ id, name, by }) => ({ id, name, by })),
    ...(table.deal?.result && { playedBy: playersAt(table) }),
    view: table.deal && viewOf(table.deal, person ? seatInDeal(table, person) : null),
    turnEndsIn: timeUntil(turnDeadline(table, timing)),
    nextDealIn: timeUntil(nextDealAt(table, timing)),
  };
}

export function summaryOf(table: Table, key: string, lifetime: number): TableSummary | null {
  const person = personWith(table, key);
  const promised = table.latecomers.find((latecomer) => latecomer.key === key)?.when;
  if (!person && !promised) return null;
  return {
    code: table.code,
    title: table.title,
    phase: table.deal?.phase ?? 'lobby',
    names: table.seats.map((seat) => (seat.kind === 'open' ? null : seat.name)),
    you: person ? table.seats.indexOf(person) : -1,
    promised,
    turn: table.deal?.turn ?? null,
    deal: table.deal?.number ?? 0,
    scores: table.deal?.scores ?? [],
    match: table.match,
    slow: table.settings.slow === true,
    tally: tallyRows(table),
    unseenResult: person !== undefined && hasUnseenResult(table, person),
    updatedAt: table.updatedAt,
    expiresAt: idleSince(table) + lifetime,
  };
}
