import type { RequestOf } from '../../protocol/requests.ts';
import { isSameName } from '../../record/names.ts';
import { ok } from '../../rules/result.ts';
import { hasRoom, withNewcomer } from './latecomers.ts';
import { checkName } from './names.ts';
import { withRoomForLatecomers } from './results.ts';
import {
  type Claim,
  claimWith,
  newPerson,
  type Outcome,
  type Person,
  personWith,
  refuse,
  seatWithId,
  type Table,
  withSeat,
} from './state.ts';

const MAX_CLAIMS = 6;
const MAX_FORMER_KEYS = 3;
const WORDS = Array.from({ length: 90 }, (_, index) => String(10 + index));

/** It follows from the key, so someone who leaves the page to read it out over the phone comes back to the same one. */
function wordFor(key: string, others: readonly Claim[]): string {
  const start = Buffer.from(key).reduce((sum, byte) => (sum * 31 + byte) % 1_000_003, 0) % WORDS.length;
  return [...WORDS.slice(start), ...WORDS].filter((word) => others.every((other) => other.word !== word))[0];
}

function canBeClaimed(table: Table, seatId: number | null): boolean {
  if (seatId === null) return hasRoom(table);
  const seat = seatWithId(table, seatId);
  if (seat?.kind === 'bot') return table.latecomers.every((latecomer) => latecomer.seatId !== seatId);
  return seat?.kind === 'person' && seat.awaySince !== null;
}

export function rivalsOf(table: Table, claim: Claim): Claim[] {
  const wantsTheSame = ({ seatId, name }: Claim): boolean =>
    (seatId !== null && seatId === claim.seatId) || isSameName(name, claim.name);
  return table.claims.filter((other) => other !== claim && wantsTheSame(other));
}

export function claim(table: Table, key: string, request: RequestOf<'claim' | 'join'>): Outcome {
  const seatId = request.type === 'claim' ? request.seatId : null;
  const earlier = claimWith(table, key);
  if (personWith(table, key) || (earlier && (earlier.seatId === seatId || 'when' in earlier))) return ok(table);
  const seat = seatWithId(table, seatId);
  if (seatId !== null && !seat) return refuse('no-such-seat');
  if (!canBeClaimed(table, seatId)) return refuse(seat ? 'seat-in-use' : 'table-full');
  const name = checkName(table, seatId, request.name ?? (seat?.kind === 'person' ? seat.name : ''));
  if (!name.ok) return name;
  const others = table.claims.filter((open) => open.key !== key);
  const made = { id: table.nextId, seatId, name: name.value, face: request.face, key, word: wordFor(key, others) };
  return ok({ ...table, claims: [...others, made].slice(-MAX_CLAIMS), nextId: table.nextId + 1 });
}

/** Forgets a claim, with or without consent. */
export function withoutClaim(table: Table, id: number): Table {
  const isOther = (other: Claim): boolean => other.id !== id;
  return { ...table, claims: table.claims.filter(isOther), latecomers: table.latecomers.filter(isOther) };
}

/** The same person in another browser: they keep their face, their matches and what they have yet to see. */
function returning(former: Person, { name, face = former.face, key }: Claim): Person {
  const formerKeys = [...(former.formerKeys ?? []), former.key].slice(-MAX_FORMER_KEYS);
  const { missedReactions } = former;
  return { ...newPerson(former.id, { name, face, key }, former.seen), formerKeys, missedReactions };
}

function admit(table: Table, admitted: Claim, asked: RequestOf<'answer-claim'>['when']): Outcome {
  const seat = seatWithId(table, admitted.seatId);
  if (seat?.kind === 'person' && isSameName(seat.name, admitted.name)) {
    return ok(withSeat(table, returning(seat, admitted)));
  }
  const when = asked ?? (seat ? 'now' : 'next-match');
  if (!table.deal || seat?.kind === 'person' || (seat && when === 'now')) return ok(withNewcomer(table, admitted));
  if (when === 'now') return refuse('already-started');
  const promised = { ...table, latecomers: [...table.latecomers, { ...admitted, when }] };
  const made = withRoomForLatecomers(promised);
  return ok(made === promised ? made : { ...made, version: made.version + 1 });
}

/** Consent gives the seat a new token, so whoever held the old one no longer sees its hand. */
export function answerClaim(table: Table, { claimId, allow, word, when }: RequestOf<'answer-claim'>): Outcome {
  const answered = [...table.claims, ...table.latecomers].find(({ id }) => id === claimId);
  if (!answered || (word !== undefined && word !== answered.word)) return refuse('no-such-claim');
  const rest = withoutClaim(table, claimId);
  if (!allow) return ok(rest);
  const name = checkName(rest, answered.seatId, answered.name);
  if (!name.ok) return name;
  const rivals = rivalsOf(rest, answered);
  return admit({ ...rest, claims: rest.claims.filter((open) => !rivals.includes(open)) }, answered, when);
}

/** Drops the claims whose page has closed, whose seat is not to be had any more, or whose maker has found another. */
export function withoutLapsedClaims(table: Table): Table {
  if (table.claims.length === 0) return table;
  const attended = Object.values(table.attendance).flatMap(({ claimIds = [] }) => claimIds);
  const claims = table.claims.filter(
    ({ id, seatId, key }) => attended.includes(id) && canBeClaimed(table, seatId) && !personWith(table, key),
  );
  return claims.length === table.claims.length ? table : { ...table, claims };
}
