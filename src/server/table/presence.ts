import { withoutLapsedClaims } from './joining.ts';
import { type Attendance, peopleAt, personWith, presentAt, seatWithId, type Table, withPeople } from './state.ts';

/** What one process knows about who is there. */
export interface LocalPresence {
  readonly processId: string;
  /** The key of each client that has the table open on this process. */
  readonly keys: readonly string[];
  hasDied(processId: string, lastSeen: number): boolean;
}

/** Time in which nobody was there counts against nobody. */
function withClocksRestarted(table: Table, now: number): Table {
  const rested = withPeople(table, (person) => (person.awaySince === null ? person : { ...person, awaySince: now }));
  return { ...rested, turnStartedAt: now, movedAt: now, firstReadyAt: table.firstReadyAt === null ? null : now };
}

function withAttendance(table: Table, entries: [string, Attendance][], now: number): Table {
  const here = new Set(entries.flatMap(([, { seatIds }]) => seatIds));
  const marked = withPeople({ ...table, attendance: Object.fromEntries(entries) }, (person) => ({
    ...person,
    awaySince: here.has(person.id) ? null : (person.awaySince ?? now),
  }));
  return presentAt(table).length === 0 && presentAt(marked).length > 0 ? withClocksRestarted(marked, now) : marked;
}

function withoutDeadProcesses(table: Table, local: LocalPresence, now: number): Table {
  const all = Object.entries(table.attendance);
  const living = all.filter(([id, { since }]) => id === local.processId || !local.hasDied(id, since));
  return living.length === all.length ? table : withAttendance(table, living, now);
}

function withOwnClients(table: Table, { processId, keys }: LocalPresence, now: number): Table {
  const seatIds = peopleAt(table).flatMap(({ id, key }) => (keys.includes(key) ? [id] : []));
  const watchers = keys.filter((key) => !personWith(table, key)).length;
  const noted = table.attendance[processId] ?? { seatIds: [], watchers: 0 };
  if (noted.watchers === watchers && noted.seatIds.join() === seatIds.join()) return table;
  const entries = Object.entries(table.attendance).filter(([id]) => id !== processId);
  if (keys.length > 0) entries.push([processId, { since: now, seatIds, watchers }]);
  return withAttendance(table, entries, now);
}

/** The role passes on for good when its owner gives up the seat, and goes back to an owner who was only away. */
function withHost(table: Table): Table {
  const holder = (id: number): number | undefined => (seatWithId(table, id)?.kind === 'person' ? id : undefined);
  const ownerId = holder(table.ownerId) ?? holder(table.hostId) ?? [...presentAt(table), ...peopleAt(table)].at(0)?.id;
  if (ownerId === undefined) return table;
  const hostId = presentAt(table).some(({ id }) => id === ownerId) ? ownerId : (holder(table.hostId) ?? ownerId);
  return ownerId === table.ownerId && hostId === table.hostId ? table : { ...table, ownerId, hostId };
}

/**
 * Brings presence, and what follows from it, into line with what this process sees. Any process may do so at any time,
 * so a missed disconnect or a dead process heals by itself. Gives back the same table if all is in order.
 */
export function withPresence(table: Table, local: LocalPresence, now: number): Table {
  return withHost(withoutLapsedClaims(withOwnClients(withoutDeadProcesses(table, local, now), local, now)));
}
