import type { ProtocolError } from '../../protocol/errors.ts';
import { parseName } from '../../record/players.ts';
import { ok, type Result } from '../../rules/result.ts';
import { refuse, type Table } from './state.ts';

// One for each seat that a table can have, so one is always free.
const BOT_NAMES = ['Ada', 'Bruno', 'Clara', 'Diego', 'Eva', 'Felix'];

function isTaken(table: Table, seatId: number | null, name: string): boolean {
  const fold = (text: string): string => text.normalize('NFKC').toLowerCase();
  return table.seats.some((seat) => seat.kind !== 'open' && seat.id !== seatId && fold(seat.name) === fold(name));
}

/** The name for a seat, if it is a name and no other seat has it. */
export function checkName(table: Table, seatId: number | null, text: string): Result<string, ProtocolError> {
  const name = parseName(text);
  if (name === null) return refuse('bad-name');
  return isTaken(table, seatId, name) ? refuse('name-taken') : ok(name);
}

export function freeBotName(table: Table, seatId: number): string {
  return BOT_NAMES.filter((name) => !isTaken(table, seatId, name))[0];
}
