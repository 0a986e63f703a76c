import type { ClaimInfo, SeatInfo, TableSnapshot, TableSummary } from '../../protocol/table.ts';
import { viewOf } from '../../rules/view.ts';
import type { Timing } from '../timing.ts';
import { rivalsOf } from './claims.ts';
import { idleSince } from './lifetime.ts';
import { hasUnseenResult } from './missed.ts';
import { positionOf } from './position.ts';
import { nextDealAt, standInFrom, turnDeadline } from './scheduled-actions.ts';
import { type Claim, personWith, type Seat, type Table } from './state.ts';

// All that a client is told about a table is built here, field by field, so that no secret slips out with a spread.

function seatInfo(table: Table, seat: Seat, timing: Timing, now: number): SeatInfo {
  const { id, kind } = seat;
  if (kind === 'open') return { id, kind };
  if (kind === 'bot') return { id, kind, name: seat.name, level: seat.level };
  const standIn = standInFrom(table, seat, timing) <= now;
  const { name, face, ready } = seat;
  return { id, kind, name, ...(face && { face }), away: seat.awaySince !== null, standIn, ready };
}

function claimInfo(table: Table, claim: Claim): ClaimInfo {
  const { id, seatId, name, word } = claim;
  return { id, seatId, name, word, rivals: rivalsOf(table, claim).length };
}

export function snapshotOf(table: Table, key: string, timing: Timing, now: number): TableSnapshot {
  const person = personWith(table, key);
  const you = person ? table.seats.indexOf(person) : null;
  const timeUntil = (time: number): number | null => (Number.isFinite(time) ? Math.max(0, time - now) : null);
  return {
    code: table.code,
    revision: table.revision,
    version: table.version,
    match: table.match,
    rules: table.rules,
    settings: table.settings,
    seats: table.seats.map((seat) => seatInfo(table, seat, timing, now)),
    you,
    host: table.seats.findIndex(({ id }) => id === table.hostId),
    watchers: Object.values(table.attendance).reduce((sum, { watchers }) => sum + watchers, 0),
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
    tally: table.tally,
    position: positionOf(table),
    assists: table.assists,
    leaderDrawn: table.deal !== null && table.leader?.drawn === true,
    endedEarly: table.endedEarly,
    view: table.deal && viewOf(table.deal, you),
    turnEndsIn: timeUntil(turnDeadline(table, timing)),
    nextDealIn: timeUntil(nextDealAt(table, timing)),
  };
}

export function summaryOf(table: Table, key: string, lifetime: number): TableSummary | null {
  const person = personWith(table, key);
  if (!person) return null;
  return {
    code: table.code,
    phase: table.deal?.phase ?? 'lobby',
    names: table.seats.map((seat) => (seat.kind === 'open' ? null : seat.name)),
    you: table.seats.indexOf(person),
    turn: table.deal?.turn ?? null,
    deal: table.deal?.number ?? 0,
    scores: table.deal?.scores ?? [],
    match: table.match,
    slow: table.settings.slow === true,
    tally: table.tally,
    unseenResult: hasUnseenResult(table, person),
    updatedAt: table.updatedAt,
    expiresAt: idleSince(table) + lifetime,
  };
}
