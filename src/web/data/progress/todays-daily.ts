import { type Day, dayOf, streakOf } from '../../../coach/daily/days.ts';
import { underWay } from '../matches/library.ts';
import { dailyResults, gameIdOf } from './daily-store.ts';

export type DailyState = 'open' | 'under-way' | 'won' | 'lost';

export function dailyStateOn(day: Day): DailyState {
  const result = dailyResults.get()[day];
  if (result) return result.won ? 'won' : 'lost';
  return underWay.get().some(({ id }) => id === gameIdOf(day)) ? 'under-way' : 'open';
}

/** It changes with `dailyResults`, `underWay` and the date. It needs no deck, so the home screen stays light. */
export function todaysDaily(today = dayOf(new Date())): { readonly state: DailyState; readonly streak: number } {
  return { state: dailyStateOn(today), streak: streakOf(Object.keys(dailyResults.get()), today) };
}
