import type { Entry } from './entry.ts';

/** A record from its rules on, word by word. Its seats are left out, as default names differ between languages. */
function playOf(record: string): string {
  return record.slice(record.indexOf('\nrules:')).replaceAll('\n', ' ');
}

/** Whether a record is another one, or that one played further. */
export function continues(later: string, earlier: string): boolean {
  return playOf(later).startsWith(playOf(earlier));
}

/** A seat without a typed name may be anybody's. */
function haveSameSeats(one: Entry, other: Entry): boolean {
  return (
    one.players.length === other.players.length &&
    one.players.every(({ name, bot }, seat) => {
      const theirs = other.players[seat];
      return (
        bot === theirs.bot &&
        (name.normalize('NFKC') === theirs.name.normalize('NFKC') || name === '' || theirs.name === '')
      );
    })
  );
}

/** The fuller of two entries for one match; null if they are different matches, as two plays of a daily deal are. */
export function fullerOf(mine: Entry, theirs: Entry): Entry | null {
  const later = theirs.playedAt > mine.playedAt ? theirs : mine;
  // Any deal on a pad can be corrected, so the later one is right.
  if (mine.pad && theirs.pad) return later;
  if (!haveSameSeats(mine, theirs)) return null;
  if (mine.record === null || theirs.record === null) {
    const [bare, other] = theirs.record === null ? [theirs, mine] : [mine, theirs];
    if (other.state === 'under-way' && bare.state === 'finished') return bare;
    return mine.playedAt === theirs.playedAt ? other : null;
  }
  const [isMineFull, isTheirsFull] = [continues(mine.record, theirs.record), continues(theirs.record, mine.record)];
  if (isMineFull && isTheirsFull) return mine.state === theirs.state ? mine : later;
  if (isMineFull) return mine;
  return isTheirsFull ? theirs : null;
}
