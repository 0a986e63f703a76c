import type { ProtocolError } from '../../protocol/errors.ts';
import { COMPANIONS } from '../../record/bot-names.ts';
import { parseName } from '../../record/players.ts';
import { ok, type Result } from '../../rules/result.ts';
import { refuse, type Table } from './state.ts';

/** Blank braille and the null notehead draw nothing, though Unicode does not class them as ignorable. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\u{1D159}]/gu;

/** A name as far as a reader can tell it from another. */
function fold(name: string): string {
  return name.replace(INVISIBLE, '').normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();
}

export function isSameName(one: string, other: string): boolean {
  return fold(one) === fold(other);
}

/** Stricter than a record, whose names of any age must open: there has to be something to see. */
export function parseNewName(text: string): string | null {
  const name = parseName(text);
  return name !== null && /[^\p{M}\s]/u.test(fold(name)) ? name : null;
}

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
