import type { Seating } from '../../evening/seating.ts';
import type { TableResult, Totals } from '../../evening/standings.ts';
import type { ProtocolError } from '../../protocol/errors.ts';
import type { MemberClaimInfo, RoomSeat, RoomTable, RoundSettings } from '../../protocol/room.ts';
import type { TableSettings, TallyRow } from '../../protocol/table.ts';
import type { Rules } from '../../rules/options.ts';
import type { Result } from '../../rules/result.ts';
import type { Occupant } from '../table/seating.ts';
import type { Identity } from '../table/state.ts';

/** Their key opens the room, and is their key at each of its tables. */
export interface Member extends Identity {
  readonly id: string;
  /** The keys that they had in other browsers. They open nothing, but deals played under them are theirs. */
  readonly formerKeys: readonly string[];
  readonly isOrganiser: boolean;
  readonly sitsOut: boolean;
  readonly joinedAt: number;
  /** Null while they are looking. */
  readonly awaySince: number | null;
  readonly tally: Pick<TallyRow, 'matches' | 'wins' | 'dealWins'>;
}

/** Is kept so that results keep their names, and so that someone who joins again has their standing back. */
export interface FormerMember extends Member {
  /** The link with which their device may not join again. */
  readonly barredFrom?: string;
}

export interface MemberClaim extends MemberClaimInfo {
  readonly key: string;
}

/** Who is connected to a room through one server process. */
export interface RoomAttendance {
  readonly since: number;
  /** The ids of the members who have it open, and of those among them who are looking. */
  readonly open: readonly string[];
  readonly looking: readonly string[];
  readonly claimIds: readonly number[];
}

export interface TableSetup {
  readonly rules: string;
  readonly settings?: Partial<TableSettings>;
  readonly people: readonly Identity[];
  /** The seats after theirs. */
  readonly others: readonly Occupant[];
}

/** What a room asks of a table. */
export type Order =
  | { readonly kind: 'adopt' | 'start' | 'end' | 'close' }
  /** With no seat it adds one, and deals afresh. With no person a bot takes over. */
  | { readonly kind: 'seat'; readonly seatId: number | null; readonly person: Identity | null }
  | { readonly kind: 'profile'; readonly person: Identity }
  | { readonly kind: 'hand-over'; readonly from: string; readonly to: string; readonly by: Identity | null }
  | { readonly kind: 'expel'; readonly keys: readonly string[] };

/** All that a room learns of a table. It has no place for a card, and does not change with each move. */
export interface TableReport extends Pick<RoomTable, 'code' | 'phase' | 'deal' | 'waitingFor'> {
  readonly revision: number;
  readonly hasFinishedDeal: boolean;
  readonly seats: readonly (Omit<RoomSeat, 'memberId'> & { readonly key: string | null })[];
}

/** What a room knows of one of its tables, which is stored by itself. */
export interface Entry {
  readonly id: number;
  /** Null for a table that a member started. */
  readonly round: number | null;
  readonly number: number;
  /** Names the request that started it, so that one sent twice starts one table. */
  readonly request?: string;
  /** What to make it from, until it has first reported. */
  readonly setup?: TableSetup;
  readonly report?: TableReport;
  /** What it has yet to carry out, oldest first. */
  readonly orders: readonly (Order & { readonly id: number })[];
  /** The number of its latest match that is in the standings. */
  readonly counted: number;
  readonly calls: readonly { readonly memberId: string; readonly by: string }[];
}

export interface Evening {
  readonly rounds: readonly Seating[];
  /** A match outside the rounds has round 0. */
  readonly results: readonly TableResult[];
  readonly corrected: readonly string[];
  readonly isFinished: boolean;
  /** When a round last started, or a match outside the rounds ended. */
  readonly activeAt: number;
}

/** All that the server knows of a room. It holds no card. Times are by the server's clock. */
export interface Room {
  readonly code: string;
  readonly link: string;
  readonly revision: number;
  readonly name: string;
  readonly rules: Rules;
  readonly roundSettings: RoundSettings;
  readonly callLink: string | null;
  /** In the order of their joining. */
  readonly members: readonly Member[];
  readonly former: readonly FormerMember[];
  readonly claims: readonly MemberClaim[];
  /** By process. */
  readonly attendance: Readonly<Record<string, RoomAttendance>>;
  /** The next id for a member, a claim, a table or an order. */
  readonly nextId: number;
  readonly tables: readonly Entry[];
  readonly roundsStarted: number;
  readonly evening: Evening;
  /** All the results from before this evening, added up. */
  readonly totals: Totals;
}

/** A change gives back the very same room if there is nothing to store. */
export type RoomOutcome = Result<Room, ProtocolError>;

export function memberWith(room: Room, key: string): Member | undefined {
  return room.members.find((member) => member.key === key);
}

export function memberWithId(room: Room, id: string | null): Member | undefined {
  return room.members.find((member) => member.id === id);
}

/** The id of whoever has or had a key, though they may have left. */
export function holderOf({ members, former }: Room, key: string | null): string | null {
  if (key === null) return null;
  return [...members, ...former].find((one) => one.key === key || one.formerKeys.includes(key))?.id ?? null;
}

export function hasItOpen({ attendance }: Room, { id }: Member): boolean {
  return Object.values(attendance).some(({ open }) => open.includes(id));
}

export function isDeleted(room: Room): boolean {
  return room.members.length === 0;
}

export function withMember(room: Room, member: Member): Room {
  return { ...room, members: room.members.map((other) => (other.id === member.id ? member : other)) };
}

export function withEntry(room: Room, entry: Entry): Room {
  return { ...room, tables: room.tables.map((other) => (other.id === entry.id ? entry : other)) };
}

/** Leaves an order for some of its tables, or for all. */
export function withOrder(room: Room, order: Order, entries = room.tables): Room {
  const tables = room.tables.map((entry) =>
    entries.some(({ id }) => id === entry.id)
      ? { ...entry, orders: [...entry.orders, { ...order, id: room.nextId }] }
      : entry,
  );
  return { ...room, tables, nextId: room.nextId + 1 };
}

export function isDeserted({ seats }: TableReport): boolean {
  return seats.every(({ kind, away }) => kind !== 'person' || away);
}

/** Its tables, but for those that it has told to close. */
export function openEntries({ tables }: Room): Entry[] {
  return tables.filter(({ orders }) => orders.every(({ kind }) => kind !== 'close'));
}

export function entryAt(room: Room, code: string): (Entry & { readonly report: TableReport }) | undefined {
  return openEntries(room).find((entry): entry is Entry & { report: TableReport } => entry.report?.code === code);
}

/** The tables of the latest round that have yet to end. */
export function stillPlaying(room: Room): Entry[] {
  return openEntries(room).filter(({ round, report }) => round !== null && report?.phase !== 'over');
}

export function identityOf({ name, face, key, personId }: Identity): Identity {
  return { name, ...(face && { face }), key, personId };
}
