import { expect, test } from 'vitest';
import { joinStatistics, statisticsOf } from './statistics.ts';

/** `seats` names each seat's bot level, or `-` for a person. */
function entry(seats, winners, more = {}) {
  const players = seats.split(' ').map((level) => ({ name: 'A', bot: level === '-' ? null : level }));
  return {
    kind: 'local',
    state: winners.length > 0 ? 'finished' : 'given-up',
    players,
    winners,
    dealWinners: [],
    ...more,
  };
}

test('counts by the strongest opponent and the size of the table', () => {
  const { tables, played, won } = statisticsOf([
    entry('- expert beginner', [1]),
    entry('casual -', [1]),
    entry('- casual', [1]),
    entry('- casual casual casual', [0, 2]),
    entry('- casual', [], { kind: 'daily' }),
    entry('- - expert', [1], { kind: 'online', seat: 1 }),
  ]);
  expect([played, won]).toEqual([6, 3]);
  expect(tables).toEqual([
    { opponent: 'casual', players: 2, played: 3, won: 1 },
    { opponent: 'casual', players: 4, played: 1, won: 1 },
    { opponent: 'expert', players: 3, played: 1, won: 0 },
    { opponent: 'people', players: 3, played: 1, won: 1 },
  ]);
});

test('leaves out a shared device, bots alone and records from files', () => {
  const history = [entry('- -', [0]), entry('casual expert', [0]), entry('- casual', [0], { kind: 'imported' })];
  expect(statisticsOf(history)).toMatchObject({ played: 0, won: 0, streak: 0, bestStreak: 0, tables: [] });
});

test('finds the latest run of wins and the longest', () => {
  const history = [0, 0, 1, 0, 0, 0, 1].map((winner) => entry('- casual', [winner]));
  expect(statisticsOf(history)).toMatchObject({ streak: 2, bestStreak: 3 });
});

test('stretches of play add up to the whole, wherever they are cut', () => {
  const history = [0, 0, 1, 0, 0, 0, 0, 1, 1, 0].map((winner) => entry('- casual', [winner]));
  for (const from of history.keys()) {
    for (let until = from; until <= history.length; until++) {
      const stretches = [history.slice(0, from), history.slice(from, until), history.slice(until)];
      expect(joinStatistics(stretches.map(statisticsOf))).toEqual(statisticsOf(history));
    }
  }
});

test('counts the deals of a match under way or ended early, but not the match', () => {
  const matches = [
    entry('- casual', [], { state: 'under-way', dealWinners: [[0], [1]] }),
    entry('- -', [], { kind: 'online', seat: 1, state: 'finished', dealWinners: [[0, 1]] }),
  ];
  expect(statisticsOf(matches)).toMatchObject({ played: 0, deals: { played: 3, won: 2 } });
});
