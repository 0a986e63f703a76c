import { seededRandom } from '../random/seeded.ts';
import type { Level } from '../record/players.ts';
import { type Deck, shuffledDeck } from '../rules/deck.ts';
import { presetRules, type Rules } from '../rules/options.ts';
import type { Deal } from '../rules/state.ts';

/** A calendar date as `2026-12-25`. */
export type Day = string;

/** One date's deal. The player has the first seat, and leads. */
export interface DailyDeal {
  readonly day: Day;
  readonly rules: Rules;
  readonly deck: Deck;
  readonly opponent: Level;
  /** Seeds the opponent, so that the same play always meets the same replies. */
  readonly seed: number;
}

/** All that is kept and shared of a daily deal. It names no card, so it spoils nothing. */
export interface DailyResult {
  readonly won: boolean;
  readonly turns: number;
  /** What the loser was left holding. */
  readonly cardsLeft: number;
}

const DAY_MS = 86_400_000;
/** From Sunday: the week starts gently on Monday and ends against the expert. */
const OPPONENTS: readonly Level[] = ['expert', 'casual', 'casual', 'strong', 'strong', 'strong', 'expert'];

/** The date on the player's own calendar. */
export function dayOf(moment: Date): Day {
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate())).toISOString().slice(0, 10);
}

/** A date's cards and opponent. Players compare results, so this never changes. */
export function dailyDeal(day: Day): DailyDeal {
  const rules = presetRules('bicycle');
  const seed = Number(day.replaceAll('-', ''));
  const opponent = OPPONENTS[new Date(day).getUTCDay()];
  return { day, rules, deck: shuffledDeck(rules, seededRandom(seed)), opponent, seed };
}

/** How the player did; null until the deal is over. */
export function dailyResult({ result, turns }: Deal): DailyResult | null {
  if (!result) return null;
  const won = result.winners.includes(0);
  return { won, turns: turns.filter(({ seat }) => seat === 0).length, cardsLeft: result.hands[won ? 1 : 0].length };
}

/** How many days in a row have been played, up to today or, while today is still open, yesterday. */
export function streakOf(played: readonly Day[], today: Day): number {
  const times = new Set(played.map((day) => Date.parse(day)));
  const latest = Date.parse(today) - (played.includes(today) ? 0 : DAY_MS);
  let streak = 0;
  while (times.has(latest - streak * DAY_MS)) streak++;
  return streak;
}
