import { beginSumming, type Database, keepSum, read } from '../matches/database.ts';
import { latestFirst, type Summary } from '../matches/entry.ts';
import { joinRivalries, type Rivalry, rivalriesOf } from '../matches/head-to-head.ts';
import { flush } from '../matches/library.ts';
import { joinStatistics, type Statistics, statisticsOf } from '../matches/statistics.ts';
import { allSummaries } from '../matches/summaries.ts';
import { WEEK_MS, type Week } from '../matches/sums.ts';

/** Raise it whenever `totalsOf` comes to give anything else for the same matches. */
const METHOD = '1';

/** What the matches in the library add up to. */
export interface Totals {
  readonly statistics: Statistics;
  readonly rivalries: readonly Rivalry[];
}

function totalsOf(matches: readonly Summary[]): Totals {
  return { statistics: statisticsOf(matches), rivalries: rivalriesOf(matches) };
}

async function addUpWeek(database: Database, start: number): Promise<Totals> {
  const transaction = beginSumming(database, 'summaries', 'weeks');
  const range = IDBKeyRange.bound(start, start + WEEK_MS, false, true);
  const matches = await transaction.objectStore('summaries').index('playedAt').getAll(range);
  const totals = totalsOf(matches.sort(latestFirst));
  void keepSum(() => transaction.objectStore('weeks').put({ start, method: METHOD, totals }));
  return totals;
}

/** It reads the matches of those weeks alone that have changed. It rejects if the library cannot be read. */
export async function readTotals(): Promise<Totals> {
  if (!(await flush())) return totalsOf(await allSummaries());
  return read(totalsOf([]), async (database) => {
    const weeks = (await database.getAll('weeks')).reverse() as Week<Totals>[];
    const sums = await Promise.all(
      weeks.map(({ start, method, totals }) => (method === METHOD && totals) || addUpWeek(database, start)),
    );
    return {
      statistics: joinStatistics(sums.map(({ statistics }) => statistics)),
      rivalries: joinRivalries(sums.flatMap(({ rivalries }) => rivalries)),
    };
  });
}
