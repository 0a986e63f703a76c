import { LEVELS } from '../../../record/players.ts';
import { countedSeat, type Summary } from './entry.ts';

const OPPONENTS = [...LEVELS, 'people'] as const;
export type Opponent = (typeof OPPONENTS)[number];

export interface Tally {
  readonly played: number;
  readonly won: number;
}

const NONE: Tally = { played: 0, won: 0 };

interface Table extends Tally {
  readonly opponent: Opponent;
  readonly players: number;
}

export interface Statistics extends Tally {
  /** Wins in a row: from the first match on, up to the latest, and the most ever. */
  readonly firstStreak: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** The finished deals, also of matches under way. */
  readonly deals: Tally;
  /** Only the tables that were played, from the weakest opponent and the fewest players up. */
  readonly tables: readonly Table[];
}

/** A match counts under its strongest opponent. A shared win is a win, and a match given up is none. */
function statisticsIn(summary: Summary): Statistics[] {
  const { players, winners, dealWinners, state } = summary;
  const seat = countedSeat(summary);
  if (seat === null) return [];
  const others = players.filter((_, index) => index !== seat);
  const opponent = OPPONENTS[Math.max(...others.map(({ bot }) => OPPONENTS.indexOf(bot ?? 'people')))];
  const played = Number(winners.length > 0 || state === 'given-up');
  const won = Number(winners.includes(seat));
  const deals = { played: dealWinners.length, won: dealWinners.filter((seats) => seats.includes(seat)).length };
  const tables = played > 0 ? [{ opponent, players: players.length, played, won }] : [];
  return [{ played, won, firstStreak: won, streak: won, bestStreak: won, deals, tables }];
}

function sum(tallies: readonly Tally[]): Tally {
  return tallies.reduce((all, { played, won }) => ({ played: all.played + played, won: all.won + won }), NONE);
}

/** Each kind of table once. */
function joinTables(tables: readonly Table[]): Table[] {
  return OPPONENTS.flatMap((opponent) => {
    const against = tables.filter((table) => table.opponent === opponent);
    const sizes = [...new Set(against.map(({ players }) => players))].sort();
    return sizes.map((players) => ({
      opponent,
      players,
      ...sum(against.filter((table) => table.players === players)),
    }));
  });
}

/** What stretches of play come to together. Takes the latest first. */
export function joinStatistics(stretches: readonly Statistics[]): Statistics {
  let [firstStreak, streak, bestStreak, isUnbeaten] = [0, 0, 0, true];
  for (const next of stretches.toReversed()) {
    if (isUnbeaten) firstStreak += next.firstStreak;
    bestStreak = Math.max(bestStreak, streak + next.firstStreak, next.bestStreak);
    streak = next.won === next.played ? streak + next.won : next.streak;
    isUnbeaten &&= next.won === next.played;
  }
  const deals = sum(stretches.map((stretch) => stretch.deals));
  const tables = joinTables(stretches.flatMap((stretch) => stretch.tables));
  return { ...sum(stretches), firstStreak, streak, bestStreak, deals, tables };
}

/** Takes the matches with the latest first. */
export function statisticsOf(matches: readonly Summary[]): Statistics {
  return joinStatistics(matches.flatMap(statisticsIn));
}
