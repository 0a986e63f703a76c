import { SingleBar } from 'cli-progress';
import { Command } from 'commander';
import type { Bot } from '../src/bots/bot.ts';
import { playDeal } from '../src/bots/play-deal.ts';
import { wholeNumber } from '../src/cli/flags.ts';
import { type Coach, expertTurn, loadCoach, rateTurn } from '../src/coach/coach.ts';
import { hintFor } from '../src/coach/hints/hint.ts';
import { isConcrete } from '../src/coach/hints/reasons.ts';
import { shareOfWin } from '../src/coach/review/review.ts';
import { seededRandom } from '../src/random/seeded.ts';
import { printMove } from '../src/record/notation.ts';
import { parseRules } from '../src/record/rules-text.ts';
import { firstDeal } from '../src/rules/dealing.ts';
import { shuffledDeck } from '../src/rules/deck.ts';
import { hasPlay, type Move } from '../src/rules/moves.ts';
import { applyMoves } from '../src/rules/play.ts';
import type { Deal } from '../src/rules/state.ts';
import { viewOf } from '../src/rules/view.ts';

const MOST_VAGUE = 0.05;
const MOST_COST = 0.02;

const command = new Command('npm run bench:hints --')
  .description(
    "Measure how often a hint lacks a concrete reason, and what following hints costs against the expert's own play",
  )
  .option('--deals <n>', 'deals against the expert', wholeNumber(2, 1_000_000), 400)
  .option('--players <n>', 'the size of the table', wholeNumber(2, 6), 2)
  .option('--rules <text>', 'a preset and options', 'bicycle')
  .option('--seed <n>', 'the seed of the cards', wholeNumber(0, 2 ** 32), 1)
  .addHelpText('after', '\nExample:\n  npm run bench:hints -- --rules classic --players 4 --deals 100')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse();
const {
  deals,
  players,
  seed,
  rules: rulesText,
} = command.opts<{ deals: number; players: number; seed: number; rules: string }>();
const parsed = parseRules(rulesText);
const rules = parsed.ok ? parsed.value : command.error(`error: "${rulesText}" is not a rule set`);

const coach = await loadCoach();
const expert: Bot = (view) => expertTurn(coach, view);
const random = seededRandom(seed);
const turns = { withChoice: 0, vague: 0, closeCalls: 0, changed: 0, judgedCost: 0 };
const printed = (moves: readonly Move[]): string => moves.map(printMove).join(' ');

/** What the expert wins in `seat`, less what following hints wins. The two play alike until a hint first differs. */
function costOfHints(start: Deal, seat: number): number {
  let deal = start;
  let parting: Deal | null = null;
  while (deal.turn !== null) {
    const view = viewOf(deal, deal.turn);
    const experts = expertTurn(coach, view);
    let moves = experts;
    if (deal.turn === seat && hasPlay(view)) {
      const informed: Coach = { ...coach, expert: () => experts };
      const steps = hintFor(informed, view);
      moves = steps.map(({ move }) => move);
      turns.withChoice++;
      turns.vague += Number(!steps.every(({ reason }) => isConcrete(reason)));
      turns.closeCalls += Number(steps.some(({ isCloseCall }) => isCloseCall));
      turns.judgedCost += rateTurn(coach, view, experts).dealChance - rateTurn(coach, view, moves).dealChance;
    }
    if (printed(moves) !== printed(experts)) {
      turns.changed++;
      parting ??= applyMoves(deal, experts);
    }
    deal = applyMoves(deal, moves);
  }
  const unaided = parting ? playDeal(parting, Array<Bot>(players).fill(expert), random) : deal;
  return (shareOfWin(unaided, seat) ?? 0) - (shareOfWin(deal, seat) ?? 0);
}

const bar = new SingleBar({ clearOnComplete: true });
bar.start(deals, 0);
const costs = Array.from({ length: deals }, (_, index) => {
  bar.increment();
  return costOfHints(firstDeal(rules, players, shuffledDeck(rules, random)), index % players);
});
bar.stop();

const cost = costs.reduce((sum, each) => sum + each, 0) / deals;
const margin = 1.96 * Math.sqrt(costs.reduce((sum, each) => sum + (each - cost) ** 2, 0) / (deals - 1) / deals);
const percent = (share: number): string => (100 * share).toFixed(1);
const ofTurns = (count: number): string => `${percent(count / turns.withChoice)}%`;
console.log(`Hinted turns with something to play: ${turns.withChoice}, in ${deals} deals`);
console.log(`With a step that lacks a concrete reason: ${ofTurns(turns.vague)}`);
console.log(`Called close: ${ofTurns(turns.closeCalls)}. Not the expert's own turn: ${ofTurns(turns.changed)}`);
console.log(
  `Points of wins lost: ${percent(cost)} ± ${percent(margin)}; by the judge's figures ${percent(turns.judgedCost / deals)}`,
);
if (turns.vague > MOST_VAGUE * turns.withChoice || cost > MOST_COST) process.exitCode = 1;
