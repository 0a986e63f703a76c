import type { ProtocolError } from '../../protocol/errors.ts';
import type { MissedReaction } from '../../protocol/missed.ts';
import type { Assist, Handover, LatecomerInfo, SeatInfo, TableSettings, TallyRow } from '../../protocol/table.ts';
import type { Player } from '../../record/players.ts';
import type { Move } from '../../rules/moves.ts';
import type { Rules } from '../../rules/options.ts';
import type { Result } from '../../rules/result.ts';
import type { Deal } from '../../rules/state.ts';

/** What a client says of its person. `person` is their device's key. */
export interface Introduction {
  readonly name: string;
  readonly face?: string;
  readonly person?: string;
}

export interface Identity {
  readonly name: string;
  readonly face?: string;
  /** The hash of their token. */
  readonly key: string;
  /** Who they are at any table: the hash of their device's key, or `key` if their client sent none. */
  readonly personId: string;
}

export interface Person extends Identity {
  readonly id: number;
  readonly kind: 'person';
  /** The keys that this person had in other browsers. They open nothing, but their matches are this person's. */
  readonly formerKeys?: readonly string[];
  readonly awaySince: number | null;
  readonly ready: boolean;
  /** The digests of the latest moves, so that one sent twice counts once. */
  readonly recent: readonly number[];
  /** The position up to which they have seen the play. */
  readonly seen: number;
  readonly missedReactions?: readonly MissedReaction[];
  /** The position of the latest news that they were sent a notice of. Absent if they never asked for notices. */
  readonly notified?: number;
}

export type Seat = Person | Exclude<SeatInfo, { kind: 'person' }>;

export interface Claim extends Identity {
  readonly id: number;
  /** Null for one more seat. */
  readonly seatId: number | null;
  readonly word: string;
}

export interface Latecomer extends Claim {
  readonly when: LatecomerInfo['when'];
}

/** A person or a bot, as results know them. */
export interface Contestant extends Player {
  readonly personId: string;
  /** Null for a bot. */
  readonly key: string | null;
}

export interface TallyEntry extends Omit<TallyRow, 'seatId'> {
  readonly personId: string;
  /** Stored in format 3 or earlier, where a name is all that says whose it is. */
  readonly isByName?: true;
}

export interface StoredHandover extends Handover {
  /** The keys of those who took part in it, and need not be told. */
  readonly knownTo: readonly string[];
}

/** How the latest finished deal came out, or the match if that ended it. */
export interface LastResult {
  readonly position: number;
  readonly of: 'deal' | 'match';
  /** Who held each seat as that deal ended. */
  readonly lineup: readonly Contestant[];
  readonly winners: readonly Contestant[];
}

/** Who is connected to a table through one server process. */
export interface Attendance {
  readonly since: number;
  /** The seats whose people are looking. */
  readonly seatIds: readonly number[];
  /** The claims, and the visitors waiting for a seat, whose pages are open; absent if there is none. */
  readonly claimIds?: readonly number[];
  readonly watchers: number;
}

/** The deals of one match that one person, or with no key a bot, has finished in one seat. */
export interface Sitting {
  readonly seat: number;
  readonly key: string | null;
  readonly deals: number;
  readonly dealWins: number;
}

/** How a match ended, for a room's standings. */
export interface MatchReport {
  readonly match: number;
  readonly highestWins: boolean;
  readonly scores: readonly number[];
  readonly sittings: readonly Sitting[];
}

/** What a table keeps for the room that it belongs to. */
export interface RoomTie {
  readonly code: string;
  readonly round: number | null;
  /** The id of the room's latest order that it has carried out. */
  readonly lastOrder: number;
  /** The keys that have been shut out, each with the id of the order. */
  readonly expelled: Readonly<Record<string, number>>;
  /** Of the latest match. Those who finished its last deal come last. */
  readonly sittings: readonly Sitting[];
  /** The matches that the room may not have counted yet. */
  readonly results: readonly MatchReport[];
}

/** All that the server knows of a table, but for its finished deals. Times are by the server's clock, but for `updatedAt`. */
export interface Table {
  readonly code: string;
  readonly title?: string;
  readonly room?: RoomTie;
  /** The table that a visitor started because this one was full. */
  readonly secondTable?: string;
  readonly revision: number;
  readonly updatedAt: number;
  readonly version: number;
  readonly match: number;
  readonly rules: Rules;
  readonly settings: TableSettings;
  readonly seats: readonly Seat[];
  /** The next id for a seat, a claim or a handover. */
  readonly nextId: number;
  /** The seat that is host whenever its person is there. */
  readonly ownerId: number;
  /** The seat that has the host's powers now. */
  readonly hostId: number;
  readonly claims: readonly Claim[];
  readonly latecomers: readonly Latecomer[];
  readonly waiting?: readonly (Identity & { readonly id: number })[];
  readonly handovers: readonly StoredHandover[];
  /** By process. */
  readonly attendance: Readonly<Record<string, Attendance>>;
  readonly deal: Deal | null;
  readonly assists: readonly Assist[];
  readonly tally: readonly TallyEntry[];
  readonly lastResult: LastResult | null;
  /** The seat that led the latest match, and whether chance picked it. */
  readonly leader: { readonly id: number; readonly drawn: boolean } | null;
  readonly endedEarly: boolean;
  /** The rest of the turn that a bot has decided on. */
  readonly plan: readonly Move[];
  readonly movedAt: number;
  readonly turnStartedAt: number;
  readonly firstReadyAt: number | null;
}

/** A change gives back the very same table if there is nothing to store. */
export type Outcome = Result<Table, ProtocolError>;

export function peopleAt(table: Table): Person[] {
  return table.seats.filter((seat) => seat.kind === 'person');
}

export function presentAt(table: Table): Person[] {
  return peopleAt(table).filter((person) => person.awaySince === null);
}

export function watchersAt({ attendance }: Table): number {
  return Object.values(attendance).reduce((sum, { watchers }) => sum + watchers, 0);
}

export function personWith(table: Table, key: string): Person | undefined {
  return table.seats.find((seat): seat is Person => seat.kind === 'person' && seat.key === key);
}

/** The claim that a key has made, whether or not the host has yet consented. */
export function claimWith(table: Table, key: string): Claim | undefined {
  return [...table.claims, ...table.latecomers].find((claim) => claim.key === key);
}

/** The keys under which the holder of `key` has sat at the table. */
export function keysOf(table: Table, key: string): string[] {
  return [key, ...(personWith(table, key)?.formerKeys ?? [])];
}

/** A bot is one of a cast of characters, so its name says who it is. */
export function botId(name: string): string {
  return `bot ${name}`;
}

export function contestantIn(seat: Exclude<Seat, { kind: 'open' }>): Contestant {
  return seat.kind === 'bot'
    ? { personId: botId(seat.name), name: seat.name, bot: seat.level, key: null }
    : { personId: seat.personId, name: seat.name, bot: null, key: seat.key };
}

/** Who is seated now. While a match goes on no seat is open, so this is by seat. */
export function contestantsAt({ seats }: Table): Contestant[] {
  return seats.filter((seat) => seat.kind !== 'open').map(contestantIn);
}

/** Whose the deal on the table is, by seat. A finished one stays with those who finished it, whoever comes or goes. */
export function lineupAt(table: Table): readonly Contestant[] {
  return (table.deal?.result && table.lastResult?.lineup) || contestantsAt(table);
}

export function playersAt(table: Table): Player[] {
  return lineupAt(table).map(({ name, bot }) => ({ name, bot }));
}

export function isMatchGoingOn({ deal }: Table): boolean {
  return deal !== null && deal.phase !== 'match-over';
}

/** Such a table plays one match, and is run from its room. */
export function isOfRound({ room }: Table): boolean {
  return room !== undefined && room.round !== null;
}

export function seatWithId(table: Table, id: number | null): Seat | undefined {
  return table.seats.find((seat) => seat.id === id);
}

export function isClosed(table: Table): boolean {
  return peopleAt(table).length === 0;
}

export function withSeat(table: Table, seat: Seat): Table {
  return { ...table, seats: table.seats.map((other) => (other.id === seat.id ? seat : other)) };
}

export function withPeople(table: Table, change: (person: Person) => Person): Table {
  return { ...table, seats: table.seats.map((seat) => (seat.kind === 'person' ? change(seat) : seat)) };
}

export function newPerson(id: number, { name, face, key, personId }: Identity, seen: number): Person {
  const identity = { name, ...(face && { face }), key, personId };
  return { id, kind: 'person', ...identity, awaySince: null, ready: false, recent: [], seen };
}
