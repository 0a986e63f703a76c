import { isDeepStrictEqual } from 'node:util';
import type { Table } from '../table/state.ts';

/** Up to this many, each watcher who comes or goes is news. Past it, that would cost the square of their number. */
const FEW_WATCHERS = 5;

function watchersAt({ attendance }: Table): number {
  return Object.values(attendance).reduce((sum, { watchers }) => sum + watchers, 0);
}

function withoutCounts(table: Table): object {
  return { ...table, revision: 0, updatedAt: 0, attendance: Object.keys(table.attendance).sort() };
}

/** Whether all that has changed is the size of a crowd of watchers. */
export function onlyCrowdChanged(before: Table, after: Table): boolean {
  if (before.version !== after.version || watchersAt(before) === watchersAt(after)) return false;
  if (Math.min(watchersAt(before), watchersAt(after)) < FEW_WATCHERS) return false;
  return isDeepStrictEqual(withoutCounts(before), withoutCounts(after));
}
