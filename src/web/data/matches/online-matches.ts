import type { Match } from '../../../record/match.ts';
import { type Entry, entryOf } from './entry.ts';
import { isKnown, peekEntry, saveEntry } from './library.ts';

/** Adds a match that has ended at an online table, once: one that the player has deleted stays deleted. */
export async function keepOnlineMatch(
  id: string,
  match: Match,
  seat: number,
  { playedAt, options }: Partial<Pick<Entry, 'playedAt' | 'options'>> = {},
): Promise<void> {
  // The second look is for a call that overlapped this one.
  if ((await isKnown(id)) || peekEntry(id) !== undefined) return;
  // One that the host ended early is finished too, without a winner.
  saveEntry({ ...entryOf({ id, kind: 'online', seat, options }, match, playedAt), state: 'finished' });
}
