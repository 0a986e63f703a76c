import { printRules } from '../../../record/rules-text.ts';
import type { Topic } from '../../../text/terms.ts';
import { mergeTrophies } from '../career/trophies.ts';
import { mergeEvenings, padEvenings } from '../family/pad-evenings.ts';
import { dailyResults, mergeDailyResults } from '../matches/daily.ts';
import { keptTrophies } from '../matches/feats.ts';
import { knownRooms, mergeRooms } from '../online/my-rooms.ts';
import { onlineName } from '../online/my-tables.ts';
import { puzzleProgress } from '../progress/puzzle-progress.ts';
import { settingsStore } from '../settings/settings.ts';
import { type RuleSet, ruleSets } from '../setup/rule-sets.ts';
import { setupChoice } from '../setup/setup-choice.ts';
import type { Store } from '../storage/store.ts';

/** A store, and how a backup's copy of it joins the device's. */
export interface Part<Value = unknown> {
  readonly store: Store<Value>;
  readonly topic: Topic;
  readonly merge: (mine: Value, theirs: Value) => Value;
  /** What the store relies on, but does not check in what it wrote itself. */
  readonly isSound?: (value: Value) => boolean;
}

function part<Value>(described: Part<Value>): Part {
  return described as unknown as Part;
}

export function areDistinct(keys: readonly string[]): boolean {
  return new Set(keys).size === keys.length;
}

// In every merge `mine` is on the device and `theirs` in the backup. Merging the same backup again changes nothing.

/** Other rules under a name that is taken get a number: "Grandma’s way (2)". */
function mergeRuleSets(mine: readonly RuleSet[], theirs: readonly RuleSet[]): RuleSet[] {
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
function mergeChanged<Value extends object>(mine: Value, theirs: Value, defaults: Value): Value {
  const isChanged = ([field, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(defaults[field as keyof Value]);
  return { ...theirs, ...Object.fromEntries(Object.entries(mine).filter(isChanged)) };
}

/** The stores that no backup holds. A test fails if a store is neither here nor in `PARTS`. */
export const DEVICE_ONLY: readonly string[] = [
  // A key would let whoever has the file see a player's cards.
  'online-seats',
  'online-unsent',
  'online-tables',
  'online-reviewing',
  'online-notices',
  'online-collected',
  'online-person',
  'online-admin',
  'online-rooms',
  'pairing',
  'devices',
  // Once a puzzle is solved, `puzzles` says how.
  'puzzle-hints',
  // What forms were last set to.
  'quick-game',
  'child-table',
  'pad-setup',
  'pad-drafts',
  'pad-typed-names',
  'keeping',
  'offers',
  'tabs',
  'searched-feats',
  // Matches in format 1, which the library takes in.
  'history',
  'match',
  'daily-game',
];

export const PARTS: readonly Part[] = [
  part({
    store: settingsStore,
    topic: 'settings',
    merge: (mine, theirs) => mergeChanged(mine, theirs, settingsStore.spec.empty),
  }),
  part({
    store: setupChoice,
    topic: 'settings',
    merge: (mine, theirs) => mergeChanged(mine, theirs, setupChoice.spec.empty),
  }),
  part({
    store: ruleSets,
    topic: 'ruleSets',
    merge: mergeRuleSets,
    isSound: (sets) => areDistinct(sets.map(({ name }) => name)),
  }),
  part({
    store: puzzleProgress,
    topic: 'puzzles',
    merge: (mine, theirs) => {
      const solvedAlone = Object.entries(theirs).filter(([, how]) => how === 'solved');
      return { ...theirs, ...mine, ...Object.fromEntries(solvedAlone) };
    },
  }),
  part({ store: padEvenings, topic: 'evenings', merge: mergeEvenings }),
  part({ store: knownRooms, topic: 'rooms', merge: mergeRooms }),
  part({ store: dailyResults, topic: 'daily', merge: mergeDailyResults }),
  part({ store: keptTrophies, topic: 'history', merge: mergeTrophies }),
  part({ store: onlineName, topic: 'settings', merge: (mine, theirs) => mine || theirs }),
];
