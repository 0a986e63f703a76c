import * as v from 'valibot';
import { defineStore } from '../storage/store.ts';

/** The table from which a match's review was opened. It stays open meanwhile, and the review leads back to it. */
export const reviewing = defineStore<{ readonly code: string; readonly matchId: string } | null>({
  name: 'online-reviewing',
  version: 1,
  schema: v.nullable(v.object({ code: v.string(), matchId: v.string() })),
  empty: null,
});
