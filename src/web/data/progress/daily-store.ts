import * as v from 'valibot';
import type { Day } from '../../../coach/daily/days.ts';
import type { DailyResult } from '../../../coach/daily/result.ts';
import { defineStore } from '../storage/store.ts';

const ID_PREFIX = 'daily-';
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const dailyResults = defineStore<Readonly<Record<Day, DailyResult>>>({
  name: 'daily-results',
  version: 1,
  schema: v.record(v.pipe(v.string(), v.isoDate()), v.object({ won: v.boolean(), turns: Count, cardsLeft: Count })),
  empty: {},
});

/** The id of a day's game, in the library of matches. */
export function gameIdOf(day: Day): string {
  return ID_PREFIX + day;
}

/** A second play of a day's deal, from another device, has a `+` after its id. */
export function dayOfGame(id: string): Day {
  return id.slice(ID_PREFIX.length).replaceAll('+', '');
}
