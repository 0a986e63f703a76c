import { seededRandom } from '../../random/seeded.ts';
import type { Level } from '../../record/players.ts';
import { type Deck, shuffledDeck } from '../../rules/deck.ts';
import { presetRules } from '../../rules/options.ts';
import { type Day, weekdayOf } from './days.ts';

export const DAILY_RULES = presetRules('bicycle');

/** Earlier days have the deck that their date seeds, as they had when they were played. */
export const FIRST_CHOSEN_DAY: Day = '2027-01-01';
/** Whole weeks, so that a deal comes round again on its own weekday. */
export const CHOSEN_DAYS = 53 * 7;

/** From Sunday: the week starts gently on Monday, and ends against the strongest bot that most people can beat. */
const OPPONENTS: readonly Level[] = ['strong', 'casual', 'casual', 'steady', 'steady', 'clever', 'strong'];
const EARLIER_OPPONENTS: readonly Level[] = ['expert', 'casual', 'casual', 'strong', 'strong', 'strong', 'expert'];
/** Above the seed of any date. */
const FIRST_CANDIDATE_SEED = 100_000_000;

export function opponentOn(day: Day): Level {
  return (day < FIRST_CHOSEN_DAY ? EARLIER_OPPONENTS : OPPONENTS)[weekdayOf(day)];
}

/** One of the decks from which that of the day at `index` was chosen. */
export function candidateDeck(index: number, candidate: number): Deck {
  return shuffledDeck(DAILY_RULES, seededRandom(FIRST_CANDIDATE_SEED + candidate * CHOSEN_DAYS + index));
}
