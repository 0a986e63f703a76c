import { type ErrorCode, type ProtocolError, protocolError } from '../../protocol/errors.ts';
import type { TableSettings } from '../../protocol/table.ts';
import type { Level } from '../../record/players.ts';
import type { Move } from '../../rules/moves.ts';
import type { Rules } from '../../rules/options.ts';
import { fail, type Result } from '../../rules/result.ts';
import type { Deal } from '../../rules/state.ts';

export interface Person {
  readonly id: number;
  readonly kind: 'person';
  readonly name: string;
  /** The hash of the seat's token. */
  readonly key: string;
  readonly awaySince: number | null;
  readonly ready: boolean;
  /** The ids of the latest moves, so that one sent twice counts once. */
  readonly recent: readonly string[];
}

export type Seat =
  | Person
  | { readonly id: number; readonly kind: 'open' }
  | { readonly id: number; readonly kind: 'bot'; readonly name: string; readonly level: Level };

export interface Claim {
  readonly id: number;
  readonly seatId: number;
  readonly name: string;
  readonly key: string;
}

/** Who is connected to a table through one server process. */
export interface Attendance {
  readonly since: number;
  readonly seatIds: readonly number[];
  readonly watchers: number;
}

/** All that the server knows of a table, but for its finished deals. Times are milliseconds since 1970. */
export interface Table {
  readonly code: string;
  readonly revision: number;
  readonly updatedAt: number;
  readonly version: number;
  readonly match: number;
  readonly rules: Rules;
  readonly settings: TableSettings;
  readonly seats: readonly Seat[];
  /** The next id for a seat or a claim. */
  readonly nextId: number;
  /** The seat that is host whenever its person is there. */
  readonly ownerId: number;
  /** The seat that has the host's powers now. */
  readonly hostId: number;
  readonly claims: readonly Claim[];
  /** By process. */
  readonly attendance: Readonly<Record<string, Attendance>>;
  readonly deal: Deal | null;
  /** The rest of the turn that a bot has decided on. */
  readonly plan: readonly Move[];
  readonly movedAt: number;
  readonly turnStartedAt: number;
  readonly firstReadyAt: number | null;
}

/** A change gives back the very same table if there is nothing to store. */
export type Outcome = Result<Table, ProtocolError>;

export function refuse(...reason: [ErrorCode, Partial<ProtocolError>?]): Result<never, ProtocolError> {
  return fail(protocolError(...reason));
}

export function peopleAt(table: Table): Person[] {
  return table.seats.filter((seat) => seat.kind === 'person');
}

export function presentAt(table: Table): Person[] {
  return peopleAt(table).filter((person) => person.awaySince === null);
}

export function personWith(table: Table, key: string): Person | undefined {
  return peopleAt(table).find((person) => person.key === key);
}

export function seatWithId(table: Table, id: number): Seat | undefined {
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

export function newPerson(id: number, name: string, key: string): Person {
  return { id, kind: 'person', name, key, awaySince: null, ready: false, recent: [] };
}
