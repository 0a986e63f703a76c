import { ELO_SCALE } from '../src/bots/rating.ts';

export interface Pairing<Name extends string> {
  readonly players: readonly [Name, Name];
  readonly games: number;
  /** The first player's share of the wins. */
  readonly share: number;
}

const ROUNDS = 2000;

/** The Elo ratings that make the results most likely (the Bradley-Terry model), with the anchor's at 0. */
export function fitRatings<Name extends string>(
  pairings: readonly Pairing<Name>[],
  anchor: Name,
): Record<Name, number> {
  const names = [...new Set(pairings.flatMap(({ players }) => players))];
  const strength = Object.fromEntries(names.map((name) => [name, 1])) as Record<Name, number>;
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of names) {
      let wins = 0;
      let exposure = 0;
      for (const { players, games, share } of pairings.filter(({ players }) => players.includes(name))) {
        wins += games * (players[0] === name ? share : 1 - share);
        exposure += games / (strength[players[0]] + strength[players[1]]);
      }
      strength[name] = wins / exposure;
    }
  }
  const ratings = names.map((name) => [name, ELO_SCALE * Math.log10(strength[name] / strength[anchor])]);
  return Object.fromEntries(ratings);
}
