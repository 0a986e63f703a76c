import * as v from 'valibot';
import type { DailyResult, Day } from '../../../coach/daily.ts';
import { defineGameSlot } from '../matches/saved-game.ts';
import { defineStore } from '../storage/store.ts';

const ID_PREFIX = 'daily-';
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** The daily deal in progress, apart from any other match. */
export const dailyGame = defineGameSlot('daily-game');

export const dailyResults = defineStore<Readonly<Record<Day, DailyResult>>>({
  name: 'daily-results',
  version: 1,
  schema: v.record(v.pipe(v.string(), v.isoDate()), v.object({ won: v.boolean(), turns: Count, cardsLeft: Count })),
  empty: {},
});

/** The id of a day's game, in its slot and in the history. */
export function gameIdOf(day: Day): string {
  return ID_PREFIX + day;
}

export function dayOfGame(id: string): Day {
  return id.slice(ID_PREFIX.length);
}
