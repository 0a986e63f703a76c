import type { ProtocolError } from '../../protocol/errors.ts';
import { COMPANIONS } from '../../record/bot-names.ts';
import { isSameName, parseNewName } from '../../record/names.ts';
import { ok, type Result } from '../../rules/result.ts';
import { refuse, type Table } from './state.ts';

function isTaken(table: Table, seatId: number | null, name: string): boolean {
  return (
    table.seats.some((seat) => seat.kind !== 'open' && seat.id !== seatId && isSameName(seat.name, name)) ||
    table.latecomers.some((latecomer) => isSameName(latecomer.name, name))
  );
}

/** The name for a seat, if it is a name and nobody else has it. A seat may always keep the name that it has. */
export function checkName(table: Table, seatId: number | null, text: string): Result<string, ProtocolError> {
  if (table.seats.some((seat) => seat.id === seatId && seat.kind !== 'open' && seat.name === text)) return ok(text);
  const name = parseNewName(text);
  if (name === null) return refuse('bad-name');
  return isTaken(table, seatId, name) ? refuse('name-taken') : ok(name);
}

export function freeBotName(table: Table, seatId: number): string {
  return COMPANIONS.filter((name) => !isTaken(table, seatId, name))[0];
}
