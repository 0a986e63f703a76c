// Shows that reading a record takes time in proportion to its length.
import { casual } from '../src/bots/casual.ts';
import { playDeal } from '../src/bots/play-deal.ts';
import { seededRandom } from '../src/random/seeded.ts';
import { continueMatch, startMatch } from '../src/record/match.ts';
import { parseRecord } from '../src/record/read.ts';
import { printRecord } from '../src/record/write.ts';
import { shuffledDeck } from '../src/rules/deck.ts';
import { presetRules } from '../src/rules/options.ts';

const USUAL_DEALS = 12;
const ROUNDS = 200;

function recordOf(deals: number): string {
  const rules = presetRules('classic', { target: 500 });
  const random = seededRandom(1);
  const players = ['Ann', 'Bo'].map((name) => ({ name, bot: null }));
  let match = startMatch(players, rules, shuffledDeck(rules, random));
  for (let played = 0; played < deals; played++) {
    match = continueMatch(
      { ...match, deal: playDeal(match.deal, [casual, casual], random) },
      shuffledDeck(rules, random),
    );
  }
  return printRecord(match);
}

function medianMs(record: string): number {
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    if (!parseRecord(record).ok) throw new Error('The record was refused');
    return performance.now() - start;
  });
  return times.sort((one, other) => one - other)[ROUNDS / 2];
}

const records = [USUAL_DEALS, 10 * USUAL_DEALS].map(recordOf);
// Once through first, so that the compiler has warmed up.
records.forEach(medianMs);
const [usual, long] = records.map((record) => ({ bytes: record.length, ms: medianMs(record) }));
for (const { bytes, ms } of [usual, long]) console.log(`${bytes} bytes: ${ms.toFixed(2)} ms`);
console.log(
  `${(long.bytes / usual.bytes).toFixed(1)} times the length took ${(long.ms / usual.ms).toFixed(1)} times as long`,
);
