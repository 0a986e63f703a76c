import { LEVELS } from '../../../record/players.ts';
import { type FinishedMatch, ownSeat } from './entry.ts';
import type { History } from './finished-matches.ts';

const OPPONENTS = [...LEVELS, 'people'] as const;
export type Opponent = (typeof OPPONENTS)[number];

export interface Tally {
  readonly played: number;
  readonly won: number;
}

export interface Statistics extends Tally {
  /** Wins in a row: up to the latest match, and the most ever. */
  readonly streak: number;
  readonly bestStreak: number;
  /** Only the tables that were played, from the weakest opponent and the fewest players up. */
  readonly tables: readonly (Tally & { readonly opponent: Opponent; readonly players: number })[];
}

interface Game {
  readonly opponent: number;
  readonly players: number;
  readonly isWon: boolean;
}

/** A match counts under its strongest opponent. A shared win is a win, and a match given up is none. */
function gameOf(entry: FinishedMatch): Game[] {
  const seat = ownSeat(entry);
  if (seat === null || entry.source === 'imported') return [];
  const { players, winners } = entry.outcome;
  const others = players.filter((_, index) => index !== seat);
  const opponent = Math.max(...others.map(({ bot }) => OPPONENTS.indexOf(bot ?? 'people')));
  return [{ opponent, players: players.length, isWon: winners.includes(seat) }];
}

function tally(games: readonly Game[]): Tally {
  return { played: games.length, won: games.filter(({ isWon }) => isWon).length };
}

export function statisticsOf(history: History): Statistics {
  const games = history.flatMap(gameOf);
  const tables = OPPONENTS.flatMap((opponent, rank) => {
    const against = games.filter((game) => game.opponent === rank);
    const sizes = [...new Set(against.map(({ players }) => players))].sort();
    return sizes.map((players) => ({
      opponent,
      players,
      ...tally(against.filter((game) => game.players === players)),
    }));
  });

  let streak = 0;
  let bestStreak = 0;
  for (const { isWon } of games.toReversed()) {
    streak = isWon ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { ...tally(games), streak, bestStreak, tables };
}
