import type { Page } from '@playwright/test';
import { seededRandom } from '../src/random/seeded.ts';
import { continueMatch, type Match, startMatch } from '../src/record/match.ts';
import { shuffledDeck } from '../src/rules/deck.ts';
import { presetRules } from '../src/rules/options.ts';
import { applyMoves } from '../src/rules/play.ts';
import { legalMoves, viewOf } from '../src/rules/view.ts';
import { type Entry, entryOf } from '../src/web/data/matches/entry.ts';
import { earnedResults } from '../src/web/data/matches/results.ts';
import { WEEK_MS } from '../src/web/data/matches/sums.ts';

const DIFFERENT_MATCHES = 20;
const PLAYERS = [
  { name: 'Ann', bot: null },
  { name: 'Lola', bot: 'casual' },
] as const;

/** A classic match in which everyone makes their first legal move. */
export function playedMatch(seed: number, moves = Number.POSITIVE_INFINITY): Match {
  const [rules, random] = [presetRules('classic'), seededRandom(seed)];
  let match = startMatch(PLAYERS, rules, shuffledDeck(rules, random));
  for (let made = 0; made < moves && match.deal.phase !== 'match-over'; made++) {
    const { deal } = match;
    if (deal.turn === null) match = continueMatch(match, shuffledDeck(rules, random));
    else match = { ...match, deal: applyMoves(deal, legalMoves(viewOf(deal, deal.turn)).slice(0, 1)) };
  }
  return match;
}

/** Writes one match under way, and so many finished ones, straight into the page's database. */
export async function fill(page: Page, size: number): Promise<void> {
  const entry = (match: Match): Entry => entryOf({ id: 'going', kind: 'local' }, match);
  const finished = Array.from({ length: DIFFERENT_MATCHES }, (_, seed) => entry(playedMatch(seed)));
  await page.evaluate(`(async (going, finished, results) => {
    const database = await new Promise((resolve) => (indexedDB.open('kings-corner').onsuccess = (event) => resolve(event.target.result)));
    const transaction = database.transaction(['matches', 'summaries', 'results', 'weeks'], 'readwrite');
    const momentOf = (index) => going.playedAt - 1e6 * (index + 1);
    const older = (_, index) => ({ ...finished[index % finished.length], id: 'm' + index, playedAt: momentOf(index) });
    for (const entry of [going, ...Array.from({ length: ${size} }, older)]) {
      const { record, ...summary } = entry;
      transaction.objectStore('matches').put({ id: entry.id, revision: 1, entry });
      transaction.objectStore('summaries').put(summary);
      transaction.objectStore('weeks').put({ start: entry.playedAt - (entry.playedAt % ${WEEK_MS}) });
    }
    for (let index = 0; index < ${size}; index++) {
      const deals = Object.entries(results[index % results.length]).map(([key, result]) => [key, { ...result, at: momentOf(index) }]);
      transaction.objectStore('results').put({ id: 'm' + index, results: Object.fromEntries(deals) });
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    database.close();
  })(${JSON.stringify(entry(playedMatch(0, 0)))}, ${JSON.stringify(finished)}, ${JSON.stringify(finished.map(earnedResults))})`);
}
