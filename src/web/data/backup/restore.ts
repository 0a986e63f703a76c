import type { Restored } from '../../shared/text/terms/backup.ts';
import { entryOf, type FinishedMatch } from '../matches/entry.ts';
import { finishedMatches, type History, withoutOldestMoves } from '../matches/finished-matches.ts';
import { seal } from '../storage/envelope.ts';
import type { Backup } from './backup-file.ts';
import { mergeHistories, type Shelf } from './merges.ts';
import { HISTORY_PART, PARTS, type Part } from './parts.ts';

/** The stores other than the history that the backup changes, and the games that they have no place for. */
function mergeStores(backup: Backup, history: History): { changes: [Part, unknown][]; shelved: History } {
  const shelved: FinishedMatch[] = [];
  const shelf: Shelf = {
    history,
    put: ({ id, match }) => shelved.push(entryOf(id, match, 'imported', backup.savedAt)),
  };
  const changes = PARTS.flatMap((part): [Part, unknown][] => {
    if (part === HISTORY_PART || !backup.values.has(part)) return [];
    const { spec, get } = part.store;
    const merged = part.merge(get(), backup.values.get(part), shelf);
    return isSameData(seal(spec, merged), seal(spec, get())) ? [] : [[part, merged]];
  });
  return { changes, shelved };
}

/** Compares plain data, whatever the order of its keys. */
function isSameData(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  const keys = [...new Set([...Object.keys(one), ...Object.keys(other)])];
  return keys.every((key) => isSameData(Reflect.get(one, key), Reflect.get(other, key)));
}

/** Saves as many of the backup's moves as fit. Those on the device never make room for them. */
function saveHistory(mine: History, merged: History): boolean {
  const kept = new Set(mine.flatMap(({ id, record }) => (record === null ? [] : [id])));
  let history: History | null = merged;
  while (history && !finishedMatches.trySet(history)) history = withoutOldestMoves(history, ({ id }) => !kept.has(id));
  return history !== null;
}

function countRecords(history: History): number {
  return history.filter(({ record }) => record !== null).length;
}

/** Adds a backup to what is on the device: all of it or, if storage is blocked or full, none (null). */
export function restore(backup: Backup): Restored | null {
  const mine = finishedMatches.get();
  const known = mergeHistories(mine, (backup.values.get(HISTORY_PART) ?? []) as History);
  const { changes, shelved } = mergeStores(backup, known);
  const history = mergeHistories(known, shelved);
  const own = new Set(mine);
  const isHistoryChanged = history.some((entry) => !own.has(entry));

  const takeBacks = changes.map(([{ store }, value]) => store.trySet(value));
  if (takeBacks.includes(null) || (isHistoryChanged && !saveHistory(mine, history))) {
    for (const takeBack of takeBacks.reverse()) takeBack?.();
    return null;
  }
  return {
    topics: [...new Set([...changes.map(([{ topic }]) => topic), ...(isHistoryChanged ? [HISTORY_PART.topic] : [])])],
    newMatches: history.length - mine.length,
    hasShelved: history.length > known.length,
    withoutMoves: countRecords(history) - countRecords(finishedMatches.get()),
  };
}
