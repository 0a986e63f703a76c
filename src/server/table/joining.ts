import type { RequestOf } from '../../protocol/requests.ts';
import { ok } from '../../rules/result.ts';
import { checkName } from './names.ts';
import {
  newPerson,
  type Outcome,
  type Person,
  personWith,
  refuse,
  type Seat,
  seatWithId,
  type Table,
  withSeat,
} from './state.ts';

const MAX_CLAIMS = 6;

export function sit(table: Table, key: string, text: string): Outcome {
  if (personWith(table, key)) return ok(table);
  // The name comes first: someone whose name is taken is most likely back in another browser.
  const name = checkName(table, null, text);
  if (!name.ok) return name;
  if (table.deal) return refuse('already-started');
  const seat = table.seats.find(({ kind }) => kind === 'open');
  return seat ? ok(withSeat(table, newPerson(seat.id, name.value, key))) : refuse('table-full');
}

export function rename(table: Table, person: Person, text: string): Outcome {
  const name = checkName(table, person.id, text);
  return name.ok ? ok(withSeat(table, { ...person, name: name.value })) : name;
}

function canBeClaimed(seat: Seat | undefined): boolean {
  return seat?.kind === 'bot' || (seat?.kind === 'person' && seat.awaySince !== null);
}

export function claim(table: Table, key: string, request: RequestOf<'claim'>): Outcome {
  const { seatId } = request;
  if (personWith(table, key) || table.claims.some((open) => open.key === key && open.seatId === seatId)) {
    return ok(table);
  }
  const seat = seatWithId(table, seatId);
  if (!seat) return refuse('no-such-seat');
  if (!canBeClaimed(seat)) return refuse('seat-in-use');
  const name = checkName(table, seatId, request.name ?? (seat.kind === 'person' ? seat.name : ''));
  if (!name.ok) return name;
  const others = table.claims.filter((open) => open.key !== key);
  const claims = [...others, { id: table.nextId, seatId, name: name.value, key }].slice(-MAX_CLAIMS);
  return ok({ ...table, claims, nextId: table.nextId + 1 });
}

/** Consent gives the seat a new token, so whoever held the old one no longer sees its hand. */
export function answerClaim(table: Table, { claimId, allow }: RequestOf<'answer-claim'>): Outcome {
  const answered = table.claims.find(({ id }) => id === claimId);
  if (!answered) return refuse('no-such-claim');
  const { seatId, key } = answered;
  if (!allow) return ok({ ...table, claims: table.claims.filter((open) => open !== answered) });
  const name = checkName(table, seatId, answered.name);
  if (!name.ok) return name;
  const claims = table.claims.filter((open) => open.seatId !== seatId);
  return ok(withSeat({ ...table, claims }, newPerson(seatId, name.value, key)));
}

/** Drops the claims whose seat is in use again, or whose maker has found another. */
export function withoutLapsedClaims(table: Table): Table {
  const claims = table.claims.filter(
    ({ seatId, key }) => canBeClaimed(seatWithId(table, seatId)) && !personWith(table, key),
  );
  return claims.length === table.claims.length ? table : { ...table, claims };
}
