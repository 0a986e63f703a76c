import { useEffect, useReducer } from 'preact/compat';
import { useObservable } from '../../../shared/state/use-observable.ts';
import { useShownTable } from '../common/table-context.ts';

/** Whole seconds until one of the table's clocks runs out; null while it does not run, or cannot be known. */
export function useCountdown(clock: 'turnEndsIn' | 'nextDealIn'): number | null {
  const { table, receivedAt } = useObservable(useShownTable().client.connection);
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const given = table?.[clock] ?? null;
  const left = given === null ? null : Math.max(0, receivedAt + given - Date.now());
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(tick, left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return left === null ? null : Math.ceil(left / 1000);
}
