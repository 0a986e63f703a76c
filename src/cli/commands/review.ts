import type { Command } from 'commander';
import { dealsOf } from '../../record/match.ts';
import type { Player } from '../../record/players.ts';
import { MAX_PLAYERS } from '../../rules/setup.ts';
import { wholeNumber } from '../flags.ts';
import { describeFileError, fileErrorJson, readRecordFile } from '../record-file.ts';

interface Flags {
  readonly json?: boolean;
  readonly seat?: number;
  readonly deal?: number;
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
  const [{ loadCoach }, { reviewDeal }, { describeReview, reviewJson }, { SingleBar }] = await Promise.all([
    import('../../coach/coach.ts'),
    import('../../coach/review/review.ts'),
    import('../review-report.ts'),
    import('cli-progress'),
  ]);
  const coach = await loadCoach();
  const seats = flags.seat ? [flags.seat - 1] : defaultSeats(players);
  const deals = dealsOf(match.value).filter(({ number }) => number === (flags.deal ?? number));
  const bar = new SingleBar({ format: 'Reviewing {bar} {value}/{total} deals', clearOnComplete: true });
  bar.start(deals.length, 0);
  const reviews = deals.flatMap((deal) => {
    const bySeat = seats.map((seat) => ({ deal, players, seat, ...reviewDeal(coach, { deal, players, seat }) }));
    bar.increment();
    return bySeat;
  });
  bar.stop();
  console.log(
    flags.json
      ? JSON.stringify({ file, ok: true, reviews: reviews.map(reviewJson) })
      : reviews.map(describeReview).join('\n\n'),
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
