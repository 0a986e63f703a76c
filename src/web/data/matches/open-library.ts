import { readLatestSummaries } from './database.ts';
import { type Entry, isOffered, type Summary } from './entry.ts';
import { changeIn } from './journal.ts';
import { learn, readEntry, reload, underWay } from './library.ts';
import { migrate } from './migrate.ts';

/** A database that hangs, or a long first migration, must not keep the game from the screen. */
const LONGEST_WAIT_MS = 1000;

let catchingUp: Promise<void> = Promise.resolve();

/** Reads what has been stored since the last look, by this release or by an old tab. */
export function catchUp(): Promise<void> {
  catchingUp = catchingUp.then(reload).then(migrate);
  return catchingUp;
}

/** A match that is not there may still be on its way from the first release's storage. */
export async function findEntry(id: string): Promise<Entry | null> {
  return (await readEntry(id)) ?? catchingUp.then(() => readEntry(id));
}

/** The match at a table of this device that was played last, if it is under way or nothing has been played since. */
export async function findLatestMatch(): Promise<Summary | undefined> {
  const isAtTable = ({ kind }: Summary): boolean => kind === 'local' || kind === 'imported';
  const latestUnderWay = (): Summary | undefined => underWay.get().filter(isOffered).find(isAtTable);
  if (!latestUnderWay()) await catchingUp;
  return (
    latestUnderWay() ??
    (await readLatestSummaries(1)).find((latest) => isAtTable(latest) && latest.state === 'finished')
  );
}

/** Reads the matches under way, and follows other tabs from then on. */
export function openLibrary(): Promise<unknown> {
  addEventListener('storage', ({ key, newValue }) => {
    const change = changeIn(key, newValue);
    if (change) learn(change);
  });
  // A page that was frozen in the background has missed those events.
  addEventListener('visibilitychange', () => document.hidden || void catchUp());
  return Promise.race([catchUp(), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
}
