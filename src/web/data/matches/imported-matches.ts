import { randomId } from '../../../random/secure.ts';
import type { Match } from '../../../record/match.ts';
import { catalog } from '../../shared/text/use-text.ts';
import { type Entry, entryOf } from './entry.ts';
import { readEntry, saveEntry } from './library.ts';
import { withoutDefaultNames } from './names.ts';
import { fullerOf } from './same-match.ts';
import { allSummaries } from './summaries.ts';
import { claim } from './tabs.ts';

function keep(entry: Entry): Entry {
  claim(entry.id);
  saveEntry(entry);
  return entry;
}

async function add(match: Match): Promise<Entry> {
  const players = withoutDefaultNames(match.players, catalog.get());
  const opened = { ...entryOf({ id: randomId(), kind: 'imported', players }, match), isAsInFile: true };
  // An online match that was ended early cannot be played on, as its record can.
  const alike = (await allSummaries()).filter(
    ({ opening, state, winners }) => opening === opened.opening && (state !== 'finished' || winners.length > 0),
  );
  const entries = (await Promise.all(alike.map(({ id }) => readEntry(id)))).filter((entry) => entry !== null);

  const leadsToFile = entries.filter((entry) => fullerOf({ ...opened, state: entry.state }, entry)?.id === opened.id);
  const same = leadsToFile.find((entry) => fullerOf(entry, { ...opened, state: entry.state }) === entry);
  if (same) return same.state === 'under-way' ? keep({ ...same, isAsInFile: true }) : same;
  // A match of this device that went on elsewhere.
  const earlier = leadsToFile.find(({ kind }) => kind === 'local' || kind === 'imported');
  return keep(earlier ? { ...entryOf(earlier, match), isAsInFile: true } : opened);
}

let lastImport: Promise<unknown> = Promise.resolve();

/** The library's entry for a match from a file: the one that it has for that position, or else a new one. */
export function importMatch(match: Match): Promise<Entry> {
  // One at a time, so that a double tap finds the entry that the first tap made.
  const entry = lastImport.then(() => add(match));
  lastImport = entry.catch(() => null);
  return entry;
}
