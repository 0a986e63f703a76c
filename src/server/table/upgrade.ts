import { moveDigest } from './move-digest.ts';
import { positionAt, positionOf } from './position.ts';
import { withResultNoted } from './results.ts';
import { type Table, withPeople } from './state.ts';

/** A table of the first release, with all that it lacks. Its people have seen the play up to their own last turn. */
export function upgradeFromFormat1(stored: Table): Table {
  const { deal, seats, match } = stored;
  const leader = match > 0 ? { id: seats[0].id, drawn: false } : null;
  // Nothing says whose page is still open, so claims are made afresh.
  const added = { claims: [], latecomers: [], assists: [], tally: [], lastResult: null, leader, endedEarly: false };
  const table = withPeople({ ...stored, ...added }, (person) => {
    if (!deal || person.ready) return { ...person, seen: positionOf(stored) };
    const lastTurn = deal.turns.findLastIndex(({ seat }) => seats[seat].id === person.id);
    return { ...person, seen: positionAt(match, deal.number, Math.max(0, lastTurn)) };
  });
  return withResultNoted(table);
}

/** Up to format 2, the latest moves are remembered as text. */
export function upgradeFromFormat2(stored: Table): Table {
  return withPeople(stored, (person) => ({ ...person, recent: person.recent.map(String).map(moveDigest) }));
}
