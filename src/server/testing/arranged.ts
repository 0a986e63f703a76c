import type { StorageOptions } from '../storage/store.ts';
import { keyOf } from '../table/key.ts';
import { type Table, withPeople } from '../table/state.ts';
import { openStore } from './databases.ts';
import { attended } from './tables.ts';

/** The token of a person at a stored table, from their name. */
export function tokenOf(name: string): string {
  return Buffer.from(name).toString('hex').padEnd(32, '0');
}

/** Stores a table of `tables.ts`, with everyone away, so that a server can serve it. Gives its code. */
export async function stored(storage: StorageOptions, table: Table): Promise<string> {
  const keyed = withPeople(attended(table, []), (person) => ({ ...person, key: keyOf(tokenOf(person.name)) }));
  await (await openStore(storage)).insert({ ...keyed, updatedAt: Date.now() }, table.code);
  return table.code;
}
