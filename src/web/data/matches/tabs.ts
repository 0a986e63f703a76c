import * as v from 'valibot';
import { randomId } from '../../../random/secure.ts';
import { defineStore } from '../storage/store.ts';

/** Names this page, until it is closed or reloaded. */
const THIS_TAB = randomId();
/** More than anyone has tabs open. */
const CLAIMS_KEPT = 50;

/** For the matches last opened, the one tab that may play on, so that two never write over each other. */
export const claims = defineStore<readonly (readonly [id: string, tab: string])[]>({
  name: 'tabs',
  version: 1,
  schema: v.array(v.tuple([v.string(), v.string()])),
  empty: [],
  isExpendable: true,
});

export function isClaimedHere(id: string): boolean {
  return claims.get().some(([claimed, tab]) => claimed === id && tab === THIS_TAB);
}

/** Makes any other tab that has the match open step aside. */
export function claim(id: string): void {
  if (isClaimedHere(id)) return;
  claims.set([[id, THIS_TAB] as const, ...claims.get().filter(([claimed]) => claimed !== id)].slice(0, CLAIMS_KEPT));
}
