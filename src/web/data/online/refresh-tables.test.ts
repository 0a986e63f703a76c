import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { randomId } from '../../../random/secure.ts';
import { arrangedMatch } from '../../../record/testing/arranged.ts';
import { printRecord } from '../../../record/write.ts';
import { keepOnlineMatch } from '../matches/online-matches.ts';
import { formerSeats, retireSeat } from './collect-matches.ts';
import { byUrgency, knownTables } from './known-tables.ts';
import { keyTo, seatKeys } from './my-tables.ts';
import { refreshTables } from './refresh-tables.ts';
import { stubApi } from './testing/stub-api.ts';

vi.mock('../matches/online-matches.ts', () => ({ keepOnlineMatch: vi.fn() }));

const position = { hands: ['8H 7S 6D', 'AS 4C 9D'], sides: '9C 5D 4S JS', stock: 'KS 9H 3S' };
const record = printRecord(arrangedMatch({ ...position, rules: 'bicycle', moves: '8H>N 7S>N 6D>N KS>NE' }));
const summary = (more) => ({
  code: 'A',
  phase: 'playing',
  names: ['Ann', 'Bo'],
  you: 0,
  turn: 1,
  match: 1,
  updatedAt: 1,
  ...more,
});
const kept = () => keepOnlineMatch.mock.calls.map(([id, , seat, { playedAt }]) => `${id} ${seat} ${playedAt}`);

/** A server on which this seat has finished so many matches, which it gives one at a time. */
function serve(tables, finished = 0) {
  return stubApi({
    'api/tables': () => ({ tables }),
    'api/matches': ({ after }) => ({
      matches: after < finished ? [{ match: after + 1, seat: 1, endedAt: 100 + after, record }] : [],
      more: after + 1 < finished,
    }),
  });
}

beforeEach(() => {
  keepOnlineMatch.mockClear();
  seatKeys.set([{ code: 'A', token: randomId(), match: 0 }]);
});
afterEach(() => vi.unstubAllGlobals());

it('puts a turn first, then a result, then the latest, and keeps the list with no connection', async () => {
  seatKeys.set(['A', 'B', 'C', 'D'].map((code) => ({ code, token: randomId(), match: 0 })));
  serve([
    summary({ updatedAt: 5 }),
    summary({ code: 'B', updatedAt: 9 }),
    summary({ code: 'C', unseenResult: true }),
    summary({ code: 'D', turn: 0 }),
  ]);
  expect(await refreshTables()).toBe(true);
  stubApi();
  expect(await refreshTables()).toBe(false);
  expect(
    knownTables
      .get()
      .toSorted(byUrgency)
      .map(({ code }) => code),
  ).toEqual(['D', 'C', 'B', 'A']);
});

it.each([
  ['a rematch', { match: 3 }],
  ['a reopened table', { match: 2, phase: 'lobby', turn: null }],
])('fetches every match that ended before %s, once', async (_, now) => {
  const asked = serve([summary(now)], 2);
  await refreshTables();
  await refreshTables();
  expect(kept()).toEqual(['online-A-1 1 100', 'online-A-2 1 101']);
  expect(asked.filter(({ token }) => token === keyTo('A').token)).toHaveLength(2);
});

it('fetches the matches of a player who was removed, and keeps the key', async () => {
  serve([null], 1);
  await refreshTables();
  expect([kept(), knownTables.get(), keyTo('A').code]).toEqual([['online-A-1 1 100'], [], 'A']);
});

it('holds on to a lost seat’s token until its matches have been fetched', async () => {
  stubApi();
  const key = keyTo('A');
  retireSeat(key);
  await refreshTables();
  expect([keyTo('A'), kept()]).toEqual([undefined, []]);
  serve([], 1);
  await refreshTables();
  expect([kept(), formerSeats()]).toEqual([['online-A-1 1 100'], []]);
});
