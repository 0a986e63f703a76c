import { LEVELS, type Level } from '../record/players.ts';
import { MEASURED_RATINGS } from './ratings.generated.ts';

/** Each level's strength in single deals between two, on the Elo scale, with `casual` at 1000. */
export const LEVEL_RATINGS: Readonly<Record<Level, number>> = MEASURED_RATINGS;

export interface Rating {
  readonly value: number;
  /** How many deals it rests on. The more there are, the less the next one moves it. */
  readonly deals: number;
}

export interface DealOutcome {
  /** The bots in the other seats. */
  readonly opponents: readonly Level[];
  /** 1 for a win and 0 for a loss; joint winners split it. */
  readonly share: number;
}

export const FIRST_RATING: Rating = { value: LEVEL_RATINGS.casual, deals: 0 };

/** A lead of this many points means odds of ten to one. */
export const ELO_SCALE = 400;
/** The most that the first deal can move a rating. It halves after `SETTLING_DEALS`, and falls as far as `LEAST_STEP`. */
const FIRST_STEP = 80;
const SETTLING_DEALS = 10;
const LEAST_STEP = 12;

/** Deals at a larger table are shorter and turn more on luck: a lead counts half as much among four as between two. */
function weightOfSkill(opponents: readonly Level[]): number {
  return 2 / (opponents.length + 1);
}

/** The share of deals that a player of this rating wins against these bots. */
export function expectedShare(value: number, opponents: readonly Level[]): number {
  const odds = opponents.map(
    (level) => 10 ** ((weightOfSkill(opponents) * (LEVEL_RATINGS[level] - value)) / ELO_SCALE),
  );
  return 1 / odds.reduce((sum, part) => sum + part, 1);
}

/** The rating after one more deal. A match is rated deal by deal, so its length and its scoring do not matter. */
export function rateDeal(rating: Rating, { opponents, share }: DealOutcome): Rating {
  if (opponents.length === 0) return rating;
  const step = Math.max(LEAST_STEP, FIRST_STEP / (1 + rating.deals / SETTLING_DEALS));
  const surprise = share - expectedShare(rating.value, opponents);
  return { value: rating.value + step * weightOfSkill(opponents) * surprise, deals: rating.deals + 1 };
}

/** The level that makes the most even game. */
export function suggestLevel({ value }: Rating): Level {
  const distance = (level: Level): number => Math.abs(LEVEL_RATINGS[level] - value);
  return LEVELS.reduce((nearest, level) => (distance(level) <= distance(nearest) ? level : nearest));
}
