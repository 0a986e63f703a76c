import type { RequestOf } from '../../protocol/requests.ts';
import type { Match } from '../../record/match.ts';
import { parseRecord } from '../../record/read.ts';
import type { Result } from '../../rules/result.ts';
import { applyCommand, type Command } from '../table/apply.ts';
import { withPresence } from '../table/presence.ts';
import { createTable } from '../table/seating.ts';
import type { Table } from '../table/state.ts';

function sure<Value>(result: Result<Value, { message: string }>): Value {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

export function matchIn(record: string): Match {
  return sure(parseRecord(record));
}

/** The table with just these people connected. Here a person's key is their name. */
export function attended(table: Table, names: string[], now = 0): Table {
  return withPresence(table, { processId: 'here', keys: names, hasDied: () => false }, now);
}

export function after(table: Table, name: string, command: Command, now = 0): Table {
  return sure(applyCommand(table, name, command, now));
}

/** A lobby at time 0 in which the first name is the host, and all are present. */
export function lobbyOf(
  [host, ...guests]: string[],
  changes: Partial<RequestOf<'create'>> = {},
  code = 'CFHJKL',
): Table {
  const seats = guests.map(() => null);
  const table = sure(
    createTable(code, host, { type: 'create', token: '', name: host, rules: 'classic', seats, ...changes }, 0),
  );
  const seated = guests.reduce((sofar, name) => after(sofar, name, { type: 'sit', token: '', name }), table);
  return attended(seated, [host, ...guests]);
}

export function gameOf(...setup: Parameters<typeof lobbyOf>): Table {
  return after(lobbyOf(...setup), setup[0][0], { type: 'start' });
}

/** The table after everyone has passed until the deal ends in an impasse. */
export function passedOut(table: Table, now = 0): Table {
  const turn = table.deal?.turn ?? null;
  const seat = turn === null ? null : table.seats[turn];
  if (seat?.kind !== 'person') return table;
  return passedOut(after(table, seat.key, { type: 'move', version: table.version, id: 'x', move: 'end' }, now), now);
}
