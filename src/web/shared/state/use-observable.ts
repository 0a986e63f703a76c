import { useSyncExternalStore } from 'preact/compat';
import type { Observable } from './observable.ts';

export function useObservable<Value>(source: Observable<Value>): Value {
  return useSyncExternalStore(source.subscribe, source.get);
}
