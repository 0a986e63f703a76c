import * as v from 'valibot';
import { printRules } from '../../../record/rules-text.ts';
import type { Rules } from '../../../rules/options.ts';
import { StoredRules } from '../storage/schemas.ts';
import { defineStore } from '../storage/store.ts';

export interface RuleSet {
  readonly name: string;
  readonly rules: Rules;
}

/** The family's own rules, by name. */
export const ruleSets = defineStore<readonly RuleSet[]>({
  name: 'rule-sets',
  version: 1,
  schema: v.array(v.object({ name: v.string(), rules: StoredRules })),
  empty: [],
  serialize: (sets) => sets.map(({ name, rules }) => ({ name, rules: printRules(rules) })),
});

export function forgetRuleSet(name: string): void {
  ruleSets.set(ruleSets.get().filter((set) => set.name !== name));
}

/** Replaces a set of the same name. */
export function saveRuleSet(set: RuleSet): void {
  ruleSets.set([...ruleSets.get().filter(({ name }) => name !== set.name), set]);
}
