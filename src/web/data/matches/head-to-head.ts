import { readerOf, type Summary } from './entry.ts';

/** How often each of two people won, out of the games that both played. */
export interface Score {
  readonly played: number;
  readonly won: readonly [number, number];
}

export interface Rivalry {
  /** As last written. This device's player comes first, where that is known. */
  readonly names: readonly [string, string];
  readonly matches: Score;
  readonly deals: Score;
}

interface Person {
  readonly seat: number;
  readonly name: string;
  readonly key: string;
}

/** "josé" typed on a phone is the "Jose" of the score pad. */
function keyOf(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/[\u0300-\u0302\u0308]/g, '')
    .replace(/\s+/g, ' ')
    .toLowerCase();
}

/** Two seats under one name cannot be told apart, so neither counts. */
function namedPeople({ players }: Summary): Person[] {
  const people = players.flatMap(({ name, bot }, seat) => (bot || !name ? [] : { seat, name, key: keyOf(name) }));
  return people.filter((person) => !people.some((other) => other !== person && other.key === person.key));
}

function scoreOf(games: readonly (readonly number[])[], one: Person, other: Person): Score {
  const wins = ({ seat }: Person): number => games.filter((winners) => winners.includes(seat)).length;
  return { played: games.length, won: [wins(one), wins(other)] };
}

function rivalriesIn(match: Summary): Rivalry[] {
  if (match.kind === 'imported' || match.dealWinners.length + match.winners.length === 0) return [];
  const reader = readerOf(match);
  const people = namedPeople(match).sort((one, other) => Number(other.seat === reader) - Number(one.seat === reader));
  return people.flatMap((one, index) =>
    people.slice(index + 1).flatMap((other): Rivalry[] => {
      const together = match.dealWinners.filter(
        (_, deal) => !match.satOut?.[deal]?.some((seat) => seat === one.seat || seat === other.seat),
      );
      if (match.satOut && together.length === 0) return [];
      const matches = scoreOf(match.winners.length > 0 ? [match.winners] : [], one, other);
      return [{ names: [one.name, other.name], matches, deals: scoreOf(together, one, other) }];
    }),
  );
}

/** The two may name their people in either order. The names of the later stand. */
function joined(later: Rivalry, earlier: Rivalry): Rivalry {
  const first = keyOf(later.names[0]) === keyOf(earlier.names[0]) ? 0 : 1;
  const sum = (one: Score, other: Score): Score => ({
    played: one.played + other.played,
    won: [one.won[0] + other.won[first], one.won[1] + other.won[1 - first]],
  });
  return { names: later.names, matches: sum(later.matches, earlier.matches), deals: sum(later.deals, earlier.deals) };
}

/** Each pair once, the most deals first. Takes the latest first. */
export function joinRivalries(all: readonly Rivalry[]): Rivalry[] {
  const rivalries = new Map<string, Rivalry>();
  for (const rivalry of all) {
    const key = rivalry.names.map(keyOf).sort().join('\n');
    const later = rivalries.get(key);
    rivalries.set(key, later ? joined(later, rivalry) : rivalry);
  }
  return [...rivalries.values()].sort((one, other) => other.deals.played - one.deals.played);
}

/** Every two named people who have shared a table. Takes the matches with the latest first. */
export function rivalriesOf(matches: readonly Summary[]): Rivalry[] {
  return joinRivalries(matches.flatMap(rivalriesIn));
}
