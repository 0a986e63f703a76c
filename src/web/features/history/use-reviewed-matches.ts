import { useEffect, useState } from 'preact/compat';
import { noteOf } from '../../../coach/review/progress.ts';
import { dealsOf } from '../../../record/match.ts';
import { parseRecord } from '../../../record/read.ts';
import { useReading } from '../../data/career/use-reading.ts';
import { readLatestSummaries } from '../../data/matches/database.ts';
import { readerOf, type Summary } from '../../data/matches/entry.ts';
import { attachReview, flush, readEntry } from '../../data/matches/library.ts';
import { allSummaries } from '../../data/matches/summaries.ts';
import { inWorker } from '../../shared/worker/in-worker.ts';

const LATEST_MATCHES = 20;
/** They are sought among so many, as not every match is the player's own. */
const MATCHES_READ = 60;

async function readLatest(): Promise<Summary[]> {
  return (await flush()) ? readLatestSummaries(MATCHES_READ) : allSummaries();
}

/** A file may be of anybody's play, and a match under way may be being saved by another tab. */
function isOwnPlay(summary: Summary): boolean {
  const isPlayedHere = summary.kind !== 'imported' && summary.kind !== 'pad' && summary.opening !== '';
  return isPlayedHere && summary.state !== 'under-way' && readerOf(summary) !== null;
}

function dealsToReview({ dealWinners, reviews = {} }: Summary): number[] {
  return dealWinners.map((_, index) => index + 1).filter((number) => !(number in reviews));
}

async function reviewAndKeep(id: string, number: number): Promise<void> {
  const entry = await readEntry(id);
  const seat = entry && readerOf(entry);
  const match = parseRecord(entry?.record ?? '');
  if (!match.ok || seat === null) throw new Error(`The match ${id} cannot be reviewed`);
  const request = { deal: dealsOf(match.value)[number - 1], players: match.value.players, seat };
  await attachReview(id, number, noteOf(await inWorker((tasks) => tasks.review(request))));
}

/** The player's latest matches, the earliest first. While it is used, their deals are reviewed one by one, once each. */
export function useReviewedMatches(): {
  readonly matches: readonly Summary[];
  readonly dealsLeft: number;
} {
  const latest = (useReading(readLatest) ?? []).filter(isOwnPlay).slice(0, LATEST_MATCHES);
  // A match that cannot be reviewed now is left for the next visit, so that it does not hold up the others.
  const [failed, setFailed] = useState<readonly string[]>([]);
  const waiting = latest
    .filter(({ id }) => !failed.includes(id))
    .flatMap((match) => dealsToReview(match).map((number) => ({ id: match.id, number })));
  const { id, number } = waiting.at(0) ?? {};
  useEffect(() => {
    if (id && number) reviewAndKeep(id, number).catch(() => setFailed((ids) => [...ids, id]));
  }, [id, number]);
  return { matches: latest.toReversed(), dealsLeft: waiting.length };
}
