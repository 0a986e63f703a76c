import * as v from 'valibot';
import { MAX_LOOKUPS } from '../../../protocol/requests.ts';
import { defineStore } from '../storage/store.ts';

/** The codes of the tables whose notices this browser has asked for. */
export const noticeTables = defineStore<readonly string[]>({
  name: 'online-notices',
  version: 1,
  schema: v.array(v.string()),
  empty: [],
});

export function setNoticesWanted(code: string, isWanted: boolean): void {
  const others = noticeTables.get().filter((other) => other !== code);
  noticeTables.set(isWanted ? [code, ...others].slice(0, MAX_LOOKUPS) : others);
}
