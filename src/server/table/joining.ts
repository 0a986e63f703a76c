import type { RequestOf } from '../../protocol/requests.ts';
import { isSameName } from '../../record/names.ts';
import { ok } from '../../rules/result.ts';
import { checkName } from './names.ts';
import { positionOf } from './position.ts';
import { newPerson, type Outcome, type Person, personWith, refuse, type Table, withSeat } from './state.ts';
import { withRowRenamed } from './tally.ts';

export function sit(table: Table, key: string, request: RequestOf<'sit'>): Outcome {
  if (personWith(table, key)) return ok(table);
  // The name comes first: someone whose name is taken is most likely back in another browser.
  const name = checkName(table, null, request.name);
  if (!name.ok) return name;
  if (table.deal) return refuse('already-started');
  const seat = table.seats.find(({ kind }) => kind === 'open');
  if (!seat) return refuse('table-full');
  return ok(withSeat(table, newPerson(seat.id, { name: name.value, face: request.face, key }, positionOf(table))));
}

export function rename(table: Table, person: Person, text: string): Outcome {
  const name = checkName(table, person.id, text);
  if (!name.ok) return name;
  const lastResult = table.lastResult && {
    ...table.lastResult,
    winners: table.lastResult.winners.map((winner) => (isSameName(winner, person.name) ? name.value : winner)),
  };
  const renamed = withSeat({ ...table, lastResult }, { ...person, name: name.value });
  return ok(withRowRenamed(renamed, person.name, name.value));
}
