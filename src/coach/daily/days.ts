/** A calendar date as `2026-12-25`. */
export type Day = string;

/** The first day that had a daily deal. */
export const FIRST_DAY: Day = '2026-12-01';

const DAY_MS = 86_400_000;

/** The date on the player's own calendar. */
export function dayOf(moment: Date): Day {
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate())).toISOString().slice(0, 10);
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(first: Day, second: Day): number {
  return (Date.parse(second) - Date.parse(first)) / DAY_MS;
}

/** From 0 for Sunday. */
export function weekdayOf(day: Day): number {
  return new Date(day).getUTCDay();
}

/** Whether the text is a real date whose deal can be played by now. */
export function isOpenDay(text: string, today: Day): boolean {
  return text >= FIRST_DAY && text <= today && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

/** How many days in a row have been played, up to today or, while today is still open, yesterday. */
export function streakOf(played: readonly Day[], today: Day): number {
  const days = new Set(played);
  const latest = days.has(today) ? today : addDays(today, -1);
  let streak = 0;
  while (days.has(addDays(latest, -streak))) streak++;
  return streak;
}
