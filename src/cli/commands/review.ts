import type { Command } from 'commander';
import type { DealReview, Lesson, Line } from '../../coach/review.ts';
import { dealsOf } from '../../record/match.ts';
import { printMove } from '../../record/notation.ts';
import type { Player } from '../../record/players.ts';
import { MAX_PLAYERS } from '../../rules/setup.ts';
import type { Deal } from '../../rules/state.ts';
import { wholeNumber } from '../flags.ts';
import { describeFileError, fileErrorJson, readRecordFile } from '../record-file.ts';

interface Flags {
  readonly json?: boolean;
  readonly seat?: number;
  readonly deal?: number;
}

interface Reviewed extends DealReview {
  readonly deal: Deal;
  readonly seat: number;
}

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;
const points = (change: number): string => `${change >= 0.005 ? '+' : ''}${Math.round(100 * change)}`;
const rounded = (chance: number): number => Number(chance.toFixed(4));

function describeLesson({ index, played, best, cost, missedOut }: Lesson): string[] {
  const line = ({ moves, chance, held }: Line): string =>
    `${moves.map(printMove).join(' ')}  (${percent(chance)}, keeping a hand worth ${held})`;
  const verdict = cost >= 0.005 ? `cost ${Math.round(100 * cost)} points` : 'put the match at risk';
  return [
    `  Turn ${index + 1} ${missedOut ? 'missed a way out' : verdict}`,
    `    Played  ${line(played)}`,
    `    Better  ${line(best)}`,
  ];
}

function describe(players: readonly Player[], review: Reviewed): string {
  const { deal, seat, opponents, turns, ledger } = review;
  const outcome = deal.result ? (ledger.result > 0 ? 'won' : 'lost') : 'unfinished';
  const lessons = [...review.missedOuts, ...review.costliest];
  return [
    `Deal ${deal.number}, ${players[seat].name} (seat ${seat + 1}): ${outcome}`,
    `  Chances assume expert play from each turn on, against ${opponents} opponents.`,
    `  After each turn: ${turns.map(({ played }) => percent(played.chance)).join(' ') || 'no turn was played'}`,
    `  From ${percent(ledger.par)} before the deal: cards dealt ${points(ledger.dealt)}, ` +
      `draws and opponents ${points(ledger.drawn)}, own play ${points(ledger.play)}`,
    ...(lessons.length > 0 ? lessons.flatMap(describeLesson) : ['  No turn cost much.']),
  ].join('\n');
}

function toJson({ deal, seat, opponents, turns, costliest, missedOuts, ledger }: Reviewed): object {
  const line = ({ moves, chance, held }: Line): object => ({
    moves: moves.map(printMove),
    chance: rounded(chance),
    held,
  });
  return {
    deal: deal.number,
    seat: seat + 1,
    finished: deal.result !== null,
    opponents,
    ledger: Object.fromEntries(Object.entries(ledger).map(([part, value]) => [part, rounded(value)])),
    turns: turns.map(({ index, played, best, cost }) => ({
      turn: index + 1,
      played: line(played),
      best: line(best),
      cost: rounded(cost),
    })),
    costliest: costliest.map(({ index }) => index + 1),
    missedOuts: missedOuts.map(({ index }) => index + 1),
  };
}

/** The people at the table, or every seat if only bots played. */
function defaultSeats(players: readonly Player[]): number[] {
  const seats = players.map((_, seat) => seat);
  const people = seats.filter((seat) => players[seat].bot === null);
  return people.length > 0 ? people : seats;
}

async function review(file: string, flags: Flags, command: Command): Promise<void> {
  const match = await readRecordFile(file);
  if (!match.ok) {
    process.exitCode = 1;
    if (flags.json) console.log(fileErrorJson(file, match.error));
    else console.error(describeFileError(file, match.error));
    return;
  }
  const { players, deal: last } = match.value;
  if (flags.seat && flags.seat > players.length) command.error(`error: the record has seats 1 to ${players.length}`);
  if (flags.deal && flags.deal > last.number) command.error(`error: the record ends with deal ${last.number}`);

  // Loaded here, so that the other commands start without the weights.
  const [{ loadCoach }, { reviewDeal }, { SingleBar }] = await Promise.all([
    import('../../coach/coach.ts'),
    import('../../coach/review.ts'),
    import('cli-progress'),
  ]);
  const coach = await loadCoach();
  const seats = flags.seat ? [flags.seat - 1] : defaultSeats(players);
  const deals = dealsOf(match.value).filter(({ number }) => number === (flags.deal ?? number));
  const bar = new SingleBar({ format: 'Reviewing {bar} {value}/{total} deals', clearOnComplete: true });
  bar.start(deals.length, 0);
  const reviews = deals.flatMap((deal) => {
    const bySeat = seats.map((seat) => ({ deal, seat, ...reviewDeal(coach, { deal, players, seat }) }));
    bar.increment();
    return bySeat;
  });
  bar.stop();
  console.log(
    flags.json
      ? JSON.stringify({ file, ok: true, reviews: reviews.map(toJson) })
      : reviews.map((each) => describe(players, each)).join('\n\n'),
  );
}

export function register(program: Command): void {
  program
    .command('review')
    .description('Show where each deal of a .kic record was won or lost, and the better turns')
    .argument('<file>', 'the record; - is standard input')
    .option(
      '--seat <n>',
      'review this seat (default: the people, or all if only bots play)',
      wholeNumber(1, MAX_PLAYERS),
    )
    .option('--deal <n>', 'review only this deal', wholeNumber(1, 100_000))
    .option('--json', 'print one line of JSON')
    .addHelpText('after', '\nExample:\n  kings-corner review --seat 1 match.kic')
    .action(review);
}
