import { readIds } from './database.ts';
import type { Entry } from './entry.ts';
import { peekEntry, pendingChanges, readEntry } from './library.ts';
import { fullerOf } from './same-match.ts';

export interface Merge {
  /** What has to be saved. */
  readonly entries: readonly Entry[];
  /** How many of them are new to the library. */
  readonly added: number;
}

/** Either side may have reviewed a deal that the other has not. */
function withReviewsOf(kept: Entry, other: Entry): Entry {
  const lacksAny = Object.keys(other.reviews ?? {}).some((deal) => !kept.reviews?.[deal]);
  return lacksAny ? { ...kept, reviews: { ...other.reviews, ...kept.reviews } } : kept;
}

/**
 * Works out how entries from elsewhere join the library. A match is kept once, at its furthest; another match under a
 * taken id gets a `+` after it. Merging the same entries again changes nothing.
 */
export async function planMerge(incoming: readonly Entry[], deleted: 'restore' | 'skip'): Promise<Merge> {
  const taken = new Set([...pendingChanges().map(({ id }) => id), ...(await readIds())]);
  const planned = new Map<string, Entry>();
  let added = 0;

  async function place(theirs: Entry): Promise<void> {
    const { id } = theirs;
    const mine = planned.get(id) ?? (taken.has(id) ? await readEntry(id) : null);
    if (!mine) {
      if (deleted === 'skip' && peekEntry(id) === null) return;
      planned.set(id, theirs);
      added++;
      return;
    }
    const fuller = fullerOf(mine, theirs);
    if (!fuller) return place({ ...theirs, id: `${id}+` });
    const kept = withReviewsOf(fuller, fuller === mine ? theirs : mine);
    if (kept !== mine) planned.set(id, kept);
  }

  for (const entry of incoming) await place(entry);
  return { entries: [...planned.values()], added };
}
