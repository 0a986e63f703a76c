import { LEVEL_RATINGS } from '../../../bots/rating.ts';
import { allOf, beginSumming, type Database, keepSum, ONLY_ROW, read } from '../matches/database.ts';
import { flush, readAllResults } from '../matches/library.ts';
import { type PlayerRating, ratingOf, UNRATED } from '../matches/rating.ts';
import type { MatchResults } from '../matches/results.ts';
import type { Checkpoint } from '../matches/sums.ts';

/** Raise the number whenever `ratingOf` comes to give anything else for the same results. */
const METHOD = JSON.stringify([2, LEVEL_RATINGS]);
/** The results of so many matches stay out of the checkpoint, as they may yet be played on, here or on another device. */
const KEPT_OUT = 50;

type RatingCheckpoint = Checkpoint<PlayerRating>;

/** The results from one moment until before another. */
function between(matches: readonly MatchResults[], from: number, until = Number.POSITIVE_INFINITY): MatchResults[] {
  const isWithin = ({ at }: { readonly at: number }): boolean => at >= from && at < until;
  return matches.flatMap((match) => {
    if (Object.values(match.results).every(isWithin)) return match;
    const within = Object.entries(match.results).filter(([, result]) => isWithin(result));
    return within.length > 0 ? { id: match.id, results: Object.fromEntries(within) } : [];
  });
}

/** A later checkpoint, once enough has been played for one. */
function advance(matches: readonly MatchResults[], checkpoint?: RatingCheckpoint): RatingCheckpoint | undefined {
  if (matches.length <= 2 * KEPT_OUT) return checkpoint;
  const from = checkpoint?.until ?? 0;
  const ends = matches.map(({ results }) => Math.max(...Object.values(results).map(({ at }) => at)));
  const until = Math.max(from, Math.min(ends.toSorted((one, other) => other - one)[KEPT_OUT], Date.now()));
  return {
    until,
    recent: matches.filter((_, index) => ends[index] >= until).map(({ id }) => id),
    method: METHOD,
    totals: ratingOf(between(matches, from, until), checkpoint?.totals),
  };
}

async function rateFromCheckpoint(database: Database): Promise<PlayerRating> {
  const transaction = beginSumming(database, 'results', 'checkpoint');
  const [results, checkpoints] = [transaction.objectStore('results'), transaction.objectStore('checkpoint')];
  const found = await checkpoints.get(ONLY_ROW);
  const before = found?.method === METHOD ? (found as RatingCheckpoint) : undefined;
  const rows = await (before ? Promise.all(before.recent.map((id) => results.get(id))) : allOf<MatchResults>(results));
  const matches = rows.filter((row) => row !== undefined);
  const checkpoint = advance(matches, before);
  if (checkpoint && checkpoint !== before) void keepSum(() => checkpoints.put(checkpoint, ONLY_ROW));
  const recent = checkpoint ? matches.filter(({ id }) => checkpoint.recent.includes(id)) : matches;
  return ratingOf(between(recent, checkpoint?.until ?? 0), checkpoint?.totals);
}

/** It reads the latest results alone, unless an older one has changed. It rejects if the library cannot be read. */
export async function readRating(): Promise<PlayerRating> {
  return (await flush()) ? read(UNRATED, rateFromCheckpoint) : ratingOf(await readAllResults());
}
