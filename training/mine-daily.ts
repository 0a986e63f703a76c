import { existsSync, writeFileSync } from 'node:fs';
import { SingleBar } from 'cli-progress';
import type { Bot } from '../src/bots/bot.ts';
import { casual } from '../src/bots/casual.ts';
import { loadBot } from '../src/bots/levels.ts';
import { playDeal } from '../src/bots/play-deal.ts';
import { addDays } from '../src/coach/daily/days.ts';
import { dailyResult } from '../src/coach/daily/result.ts';
import { CHOSEN_DAYS, candidateDeck, DAILY_RULES, FIRST_CHOSEN_DAY, opponentOn } from '../src/coach/daily/schedule.ts';
import { seededRandom } from '../src/random/seeded.ts';
import { firstDeal } from '../src/rules/dealing.ts';
import type { Deck } from '../src/rules/deck.ts';
import { firstLegalMoves } from './stand-ins.ts';

const OUTPUT = new URL('../src/coach/daily/chosen.generated.ts', import.meta.url);
const FEWEST_TURNS = 6;
const TRIES = 12;
const WINS = { fewest: 4, most: 9 };

if (existsSync(OUTPUT)) {
  console.error(`${OUTPUT.pathname} is released, and players compare results by it, so it is never written again.`);
  process.exit(1);
}

const strong = await loadBot('strong');
const random = seededRandom(1);

/** Whether the deal lasts for every player tried, and playing whatever fits wins it often but not always. Gives up as soon as it can. */
function isWorthPlaying(deck: Deck, opponent: Bot): boolean {
  const start = firstDeal(DAILY_RULES, 2, deck);
  const outcome = (player: Bot): 'short' | 'won' | 'lost' => {
    const result = dailyResult(playDeal(start, [player, opponent], random));
    if (!result || result.turns < FEWEST_TURNS) return 'short';
    return result.won ? 'won' : 'lost';
  };
  let wins = 0;
  for (let tried = 1; tried <= TRIES; tried++) {
    const latest = outcome(casual);
    wins += Number(latest === 'won');
    if (latest === 'short' || wins < Math.floor((tried * WINS.fewest) / TRIES)) return false;
  }
  return wins <= WINS.most && [firstLegalMoves, strong].every((player) => outcome(player) !== 'short');
}

const bar = new SingleBar({ clearOnComplete: true });
bar.start(CHOSEN_DAYS, 0);
const chosen: number[] = [];
for (let index = 0; index < CHOSEN_DAYS; index++) {
  const opponent = await loadBot(opponentOn(addDays(FIRST_CHOSEN_DAY, index)));
  let candidate = 0;
  while (!isWorthPlaying(candidateDeck(index, candidate), opponent)) candidate++;
  bar.update(chosen.push(candidate));
}
bar.stop();
const head = '// Written once by training/mine-daily.ts. Never change it: players compare results.';
writeFileSync(OUTPUT, `${head}\nexport const CHOSEN: readonly number[] = ${JSON.stringify(chosen)};\n`);
