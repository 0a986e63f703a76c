import { FIRST_RATING, type Rating, rateDeal, suggestLevel } from '../../../bots/rating.ts';
import type { Level } from '../../../record/players.ts';
import type { Summary } from './entry.ts';
import { countedSeat } from './statistics.ts';

/** Fewer deals say more about the cards than about the player. */
export const DEALS_TO_BE_RATED = 5;

export interface RatingPoint {
  readonly playedAt: number;
  readonly value: number;
}

export interface PlayerRating {
  readonly rating: Rating;
  /** The level that makes the most even game. */
  readonly suggested: Level;
  /** After each rated match, the earliest first. */
  readonly history: readonly RatingPoint[];
}

/** The player's share of each deal of a match against bots alone. The deal in which it was given up is lost. */
function sharesOf(summary: Summary): number[] {
  const { players, dealWinners, deals, state } = summary;
  const seat = countedSeat(summary);
  if (seat === null || players.some(({ bot }, other) => !bot && other !== seat)) return [];
  const shares = dealWinners.map((winners) => (winners.includes(seat) ? 1 / winners.length : 0));
  return state === 'given-up' && deals > shares.length ? [...shares, 0] : shares;
}

/** It is worked out afresh from the matches, the latest first, so it follows every deletion and import. */
export function ratingOf(matches: readonly Summary[]): PlayerRating {
  let rating = FIRST_RATING;
  const history: RatingPoint[] = [];
  for (const match of matches.toReversed()) {
    const opponents = match.players.flatMap(({ bot }) => bot ?? []);
    const shares = sharesOf(match);
    for (const share of shares) rating = rateDeal(rating, { opponents, share });
    if (shares.length > 0) history.push({ playedAt: match.playedAt, value: rating.value });
  }
  return { rating, suggested: suggestLevel(rating), history };
}
