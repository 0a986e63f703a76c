import { printRules } from '../../../record/rules-text.ts';
import type { RuleSet } from '../setup/rule-sets.ts';

// In every merge `mine` is on the device and `theirs` in the backup. Merging the same backup again changes nothing.

/** Other rules under a name that is taken get a number: "Grandma’s way (2)". */
export function mergeRuleSets(mine: readonly RuleSet[], theirs: readonly RuleSet[]): RuleSet[] {
  const byName = new Map(mine.map((set) => [set.name, set]));
  for (const set of theirs) {
    const { name, rules } = set;
    const isTaken = (tried: string): boolean => printRules(byName.get(tried)?.rules ?? rules) !== printRules(rules);
    let free = name;
    for (let number = 2; isTaken(free); number++) free = `${name} (${number})`;
    byName.set(free, { ...set, ...byName.get(free), name: free });
  }
  return [...byName.values()];
}

/** Field by field, what was changed on the device stays. */
export function mergeChanged<Value extends object>(mine: Value, theirs: Value, defaults: Value): Value {
  const isChanged = ([field, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(defaults[field as keyof Value]);
  return { ...theirs, ...Object.fromEntries(Object.entries(mine).filter(isChanged)) };
}
