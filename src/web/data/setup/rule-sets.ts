import * as v from 'valibot';
import { printRules } from '../../../record/rules-text.ts';
import type { Rules } from '../../../rules/options.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../rules/setup.ts';
import { StoredRules } from '../storage/schemas.ts';
import { defineStore } from '../storage/store.ts';

export interface RuleSet {
  readonly name: string;
  readonly rules: Rules;
  /** How many play, if the set was saved where that is chosen. */
  readonly seats?: number;
}

export const SeatCount = v.pipe(v.number(), v.integer(), v.minValue(MIN_PLAYERS), v.maxValue(MAX_PLAYERS));

/** The family's own rules, by name. */
export const ruleSets = defineStore<readonly RuleSet[]>({
  name: 'rule-sets',
  version: 1,
  schema: v.array(v.object({ name: v.string(), rules: StoredRules, seats: v.optional(SeatCount) })),
  empty: [],
  serialize: (sets) => sets.map((set) => ({ ...set, rules: printRules(set.rules) })),
});

/** The set that has these rules; of several, the latest that is for this many seats. */
export function findRuleSet(rules: Rules, seats?: number): RuleSet | undefined {
  const same = ruleSets.get().filter((set) => printRules(set.rules) === printRules(rules));
  return same.findLast((set) => set.seats === seats) ?? same.at(-1);
}

export function forgetRuleSet(name: string): void {
  ruleSets.set(ruleSets.get().filter((set) => set.name !== name));
}

/** Replaces a set of the same name. */
export function saveRuleSet(set: RuleSet): void {
  ruleSets.set([...ruleSets.get().filter(({ name }) => name !== set.name), set]);
}
