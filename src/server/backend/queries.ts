import { parseCode } from '../../protocol/codes.ts';
import type { LookupAnswer } from '../../protocol/events.ts';
import type { FinishedMatch, MatchesAnswer } from '../../protocol/missed.ts';
import type { Lookup, MatchesQuery } from '../../protocol/requests.ts';
import { printRecord } from '../../record/write.ts';
import type { TableService } from '../live/service.ts';
import type { Store } from '../storage/store.ts';
import { keyOf } from '../table/key.ts';
import { summaryOf } from '../table/snapshot.ts';
import { keysOf } from '../table/state.ts';

// A wrong code and a wrong token get the same answer, so these are no way to guess codes.

const MATCHES_PER_ANSWER = 5;

export async function lookUp(service: TableService, lookup: Lookup): Promise<LookupAnswer> {
  const tables = lookup.tables.map(async (entry) => {
    const code = parseCode(entry.code);
    const table = code === null ? null : await service.tables.read(code);
    return table && summaryOf(table, keyOf(entry.token), service.options.lifetime);
  });
  return { tables: await Promise.all(tables) };
}

/** Also for someone who has lost their seat, or whose table has closed. */
export async function finishedMatches(store: Store, query: MatchesQuery): Promise<MatchesAnswer> {
  const code = parseCode(query.code);
  const table = code === null ? null : await store.load('code', code);
  if (!table) return { matches: [], more: false };
  const keys = keysOf(table, keyOf(query.token));
  const results = await store.archive.results(table.code, keys, query.after ?? 0, MATCHES_PER_ANSWER + 1);
  const matches: FinishedMatch[] = [];
  for (const result of results.slice(0, MATCHES_PER_ANSWER)) {
    const match = await store.finishedDeals(table.code, result.match);
    if (match) matches.push({ ...result, record: printRecord(match) });
  }
  return { matches, more: results.length > MATCHES_PER_ANSWER };
}
