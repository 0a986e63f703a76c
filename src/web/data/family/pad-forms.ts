import * as v from 'valibot';
import { printRules } from '../../../record/rules-text.ts';
import { presetRules, type Rules } from '../../../rules/options.ts';
import { PadDealSchema } from '../matches/pad-sheet.ts';
import { Count, StoredRules } from '../storage/schemas.ts';
import { defineStore } from '../storage/store.ts';
import { NEW_PERSON, PeopleSchema, type Person } from './people.ts';

export interface PadSetup {
  readonly people: readonly Person[];
  readonly rules: Rules;
}

/** The players and rules of the latest score pad, since a family's next game is mostly the same. */
export const padSetup = defineStore<PadSetup>({
  name: 'pad-setup',
  version: 1,
  schema: v.object({ people: PeopleSchema, rules: StoredRules }),
  empty: { people: [NEW_PERSON, NEW_PERSON], rules: presetRules('classic') },
  serialize: (setup) => ({ ...setup, rules: printRules(setup.rules) }),
});

const DraftSchema = v.object({
  ...PadDealSchema.entries,
  /** The seat that went out; null at an impasse. */
  out: v.nullable(Count),
});

/** A deal whose hands are being tapped in. */
export type Draft = v.InferOutput<typeof DraftSchema>;

/** The draft on the screen, so that a reload loses no tap. `of` names its pad and deal. */
export const padDraft = defineStore<{ readonly of: string; readonly draft: Draft } | null>({
  name: 'pad-draft',
  version: 1,
  schema: v.nullable(v.object({ of: v.string(), draft: DraftSchema })),
  empty: null,
});
