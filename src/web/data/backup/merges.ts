import { printRules } from '../../../record/rules-text.ts';
import { printRecord } from '../../../record/write.ts';
import { isUnderWay } from '../matches/current-match.ts';
import { isOver } from '../matches/entry.ts';
import type { History } from '../matches/finished-matches.ts';
import { continues, fullerOf } from '../matches/same-match.ts';
import { type SavedGame, THIS_TAB } from '../matches/saved-game.ts';
import type { RuleSet } from '../setup/rule-sets.ts';

// In every merge `mine` is on the device and `theirs` in the backup. Merging the same backup again changes nothing.

export function mergeHistories(mine: History, theirs: History): History {
  const byId = new Map(mine.map((entry) => [entry.id, entry]));
  for (const entry of theirs) {
    let { id } = entry;
    let known = byId.get(id);
    while (known && !fullerOf(known, entry)) {
      id += '+';
      known = byId.get(id);
    }
    if (!known || fullerOf(known, entry) !== known) byId.set(id, { ...entry, id });
  }
  return [...byId.values()].sort((one, other) => other.endedAt - one.endedAt);
}

/** The history, as the place for a game in progress that finds its slot taken. */
export interface Shelf {
  readonly history: History;
  readonly put: (game: SavedGame) => void;
}

/** Whether the history holds the end of a game that is still waiting in its slot. */
function wasFinishedElsewhere({ id, match }: SavedGame, history: History): boolean {
  const ended = history.find((entry) => entry.id === id && isOver(entry));
  return match.deal.phase !== 'match-over' && continues(ended?.record ?? '', printRecord(match));
}

export function mergeGames(saved: SavedGame | null, theirs: SavedGame | null, shelf: Shelf): SavedGame | null {
  const mine = saved && wasFinishedElsewhere(saved, shelf.history) ? null : saved;
  if (!theirs) return mine;
  const record = printRecord(theirs.match);
  const taken = { ...theirs, tab: THIS_TAB };
  if (mine?.id === theirs.id) {
    const own = printRecord(mine.match);
    if (continues(own, record)) return mine;
    if (continues(record, own)) return taken;
  }
  const ended = shelf.history.find((entry) => entry.id === theirs.id && isOver(entry));
  if (ended && continues(ended.record ?? record, record)) return mine;
  if (!mine) return taken;
  if (!isUnderWay(theirs.match)) return mine;
  if (!isUnderWay(mine.match)) return taken;
  shelf.put(theirs);
  return mine;
}

/** Other rules under a name that is taken get a number: "Grandma’s way (2)". */
export function mergeRuleSets(mine: readonly RuleSet[], theirs: readonly RuleSet[]): RuleSet[] {
  const byName = new Map(mine.map((set) => [set.name, set]));
  for (const { name, rules } of theirs) {
    const isTaken = (tried: string): boolean => printRules(byName.get(tried)?.rules ?? rules) !== printRules(rules);
    let free = name;
    for (let number = 2; isTaken(free); number++) free = `${name} (${number})`;
    byName.set(free, { name: free, rules });
  }
  return [...byName.values()];
}

/** Field by field, what was changed on the device stays. */
export function mergeChanged<Value extends object>(mine: Value, theirs: Value, defaults: Value): Value {
  const isChanged = ([field, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(defaults[field as keyof Value]);
  return { ...theirs, ...Object.fromEntries(Object.entries(mine).filter(isChanged)) };
}
