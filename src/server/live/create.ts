import { CODE_ALPHABET, CODE_LENGTH } from '../../protocol/codes.ts';
import type { RequestOf } from '../../protocol/requests.ts';
import { secureRandom } from '../../random/secure.ts';
import { fail, ok } from '../../rules/result.ts';
import type { TableQuotas } from '../limits.ts';
import type { Store } from '../storage/store.ts';
import { keyOf } from '../table/key.ts';
import { createTable } from '../table/seating.ts';
import { type Outcome, personWith, refuse } from '../table/state.ts';

function randomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[secureRandom(CODE_ALPHABET.length)]).join('');
}

/** Stores a new table, or gives the one that the same token has made before. */
export async function findOrCreateTable(
  store: Store,
  quotas: TableQuotas,
  address: string,
  request: RequestOf<'create'>,
): Promise<Outcome> {
  const key = keyOf(request.token);
  const earlier = await store.load('origin', key);
  if (earlier) return personWith(earlier, key) ? ok(earlier) : refuse('wrong-token');

  const table = createTable(randomCode(), key, request, Date.now());
  if (!table.ok) return table;
  const excess = quotas.tables.spend(address);
  if (excess) return fail(excess);
  return (await store.insert(table.value, key)) ? table : findOrCreateTable(store, quotas, address, request);
}
