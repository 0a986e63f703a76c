import { addDays, type Day } from '../../../coach/daily/days.ts';
import { LEVELS } from '../../../record/players.ts';
import { rowsInBatches } from '../matches/database.ts';
import { FEAT_NAMES, type KeptTrophies, keepFeats, keptTrophies, searchedFeats } from '../matches/feats.ts';
import { hasBeaten, type PlayerRating } from '../matches/rating.ts';
import type { Statistics } from '../matches/statistics.ts';
import { higherOf } from '../storage/compare.ts';
import { mergeByKey } from '../storage/register.ts';

export const TROPHIES = [...FEAT_NAMES, 'five-in-a-row', 'daily-week', 'whole-ladder'] as const;
export type Trophy = (typeof TROPHIES)[number];

/** The first occasion stands. */
export function mergeTrophies(mine: KeptTrophies, theirs: KeptTrophies): KeptTrophies {
  return mergeByKey(mine, theirs, (one, other) => higherOf(one, other, ({ at, id, deal }) => [-at, id, -deal]));
}

/** Looks once through the matches from before trophies were kept, which appear as they are found. Resolves to true. */
export async function searchPastPlay(): Promise<true> {
  if (FEAT_NAMES.every((feat) => searchedFeats.get().includes(feat))) return true;
  let isSaved = true;
  for await (const rows of rowsInBatches()) isSaved = keepFeats(rows.flatMap(({ entry }) => entry ?? [])) && isSaved;
  if (isSaved) searchedFeats.set(FEAT_NAMES);
  return true;
}

/** A run of wins belongs to no one deal, and is kept when the statistics show it. */
export function keepRun({ bestStreak }: Statistics): void {
  const kept = keptTrophies.get();
  if (bestStreak < 5 || kept['five-in-a-row']) return;
  keptTrophies.set({ ...kept, 'five-in-a-row': { at: Date.now(), id: '', deal: 0 } });
}

function hasWeekIn(days: readonly Day[]): boolean {
  const played = new Set(days);
  return days.some((first) => [1, 2, 3, 4, 5, 6].every((later) => played.has(addDays(first, later))));
}

/** The trophies that have been earned. `days` are those whose daily deal was played. No deletion touches any of these. */
export function trophiesOf(kept: KeptTrophies, rated: PlayerRating, days: readonly Day[]): Trophy[] {
  const earned: Partial<Record<Trophy, unknown>> = {
    ...kept,
    'daily-week': hasWeekIn(days),
    'whole-ladder': LEVELS.every((level) => hasBeaten(rated, level)),
  };
  return TROPHIES.filter((trophy) => earned[trophy]);
}
