import { describe, expect, test } from 'vitest';
import { printMove } from '../../record/notation.ts';
import { firstDeal } from '../../rules/dealing.ts';
import { orderedDeck, without } from '../../rules/deck.ts';
import { END } from '../../rules/moves.ts';
import { after, attended, gameOf, lobbyOf, passedOut } from '../testing/tables.ts';
import { DAY, TIMING } from '../timing.ts';
import { withPresence } from './presence.ts';
import { nextAction, runDueAction } from './scheduled-actions.ts';
import { snapshotOf } from './snapshot.ts';
import type { Table } from './state.ts';

const PAIR = ['Ann', 'Bo'];
const TRIO = ['Ann', 'Bo', 'Cy'];
const due = (table: Table) => nextAction(table, TIMING);
const ready = (table: Table, name: string, now: number) =>
  after(table, name, { type: 'ready', version: table.version }, now);

test('by default a table waits for ever, and has no hints', () => {
  const table = attended(gameOf(PAIR), ['Ann']);
  expect(due(table)).toBeNull();
  expect(table.settings).toEqual({ turnSeconds: null, standIn: null, hints: false });
});

describe('the turn timer', () => {
  const timed = (rules = 'classic') => gameOf(PAIR, { rules, settings: { turnSeconds: 30 } });

  test('ends the turn when it runs out, and not before', () => {
    const table = timed();
    expect(snapshotOf(table, 'Bo', TIMING, 1000).turnEndsIn).toBe(29_000);
    expect(runDueAction(table, TIMING, 29_999)).toBe(table);
    const late = runDueAction(table, TIMING, 30_000);
    expect(late.deal?.turns).toMatchObject([{ seat: 0, moves: [END] }]);
    expect(due(late)?.at).toBe(60_000);
  });

  test('first plays the cards that the rules demand, and no others', () => {
    const table = timed('classic must-play=kings hand=3');
    const top = ['KS', '2S', 'QH', '2H', '5C', '2D', '9S', '9H', '9D', '9C', '8H'] as const;
    const deal = firstDeal(table.rules, 2, [...top, ...without(orderedDeck(table.rules), top)]);
    expect(runDueAction({ ...table, deal }, TIMING, 30_000).deal?.turns[0].moves.map(printMove)).toEqual([
      'KS>NE',
      'end',
    ]);
  });

  test('stops while nobody is there, and gives the whole time again days later', () => {
    const left = attended(timed(), [], 20_000);
    expect(due(left)).toBeNull();
    expect(due(attended(left, ['Ann'], 3 * DAY))?.at).toBe(3 * DAY + 30_000);
  });

  test('is not wound back by reloading', () => {
    expect(due(attended(attended(timed(), ['Bo'], 10_000), PAIR, 11_000))?.at).toBe(30_000);
  });

  test('starts again after an outage', () => {
    const table = timed();
    const resumed = runDueAction(table, TIMING, 90_000);
    expect(resumed.deal).toBe(table.deal);
    expect(due(resumed)?.at).toBe(120_000);
  });
});

test('a stand-in waits out a short absence, needs an audience, and yields on return', () => {
  const table = attended(gameOf(PAIR, { settings: { standIn: 'strong' } }), ['Bo'], 5000);
  expect(due(table)).toMatchObject({ kind: 'bot', level: 'strong', at: 5000 + TIMING.standIn });
  expect(due(attended(table, [], 6000))).toBeNull();
  const back = attended(table, PAIR, 40_000);
  expect(runDueAction(back, TIMING, 41_000, [END])).toBe(back);
});

describe('the next deal', () => {
  const over = () => passedOut(gameOf(TRIO, { rules: 'classic target=500' }));

  test('waits until someone is ready', () => expect(due(over())).toBeNull());

  test('comes at once when all are ready', () => {
    const table = TRIO.reduce((sofar, name) => ready(sofar, name, 100), over());
    const dealt = runDueAction(table, TIMING, 100);
    expect(dealt.deal).toMatchObject({ number: 2, phase: 'playing' });
    expect(dealt.seats).toMatchObject(TRIO.map(() => ({ ready: false })));
  });

  test('gives a slow reader a while', () => expect(due(ready(over(), 'Bo', 100))?.at).toBe(100 + TIMING.nextDeal));

  test('waits for a reload, but not for someone who has gone', () => {
    const table = attended(ready(ready(over(), 'Ann', 100), 'Bo', 200), PAIR, 300);
    expect(due(table)?.at).toBe(300 + TIMING.reload);
  });

  test('is no rematch unless all who are there want one', () => {
    expect(due(ready(passedOut(gameOf(PAIR, { rules: 'bicycle' })), 'Ann', 0))).toBeNull();
  });
});

describe('the role of host', () => {
  test('is lent while the host is away, and comes back', () => {
    const away = attended(lobbyOf(TRIO), ['Cy'], 1000);
    expect(runDueAction(away, TIMING, 999 + TIMING.hostAway).hostId).toBe(0);
    const lent = runDueAction(away, TIMING, 1000 + TIMING.hostAway);
    expect(lent.hostId).toBe(2);
    expect(attended(lent, TRIO, DAY).hostId).toBe(0);
  });

  test('passes for good to someone present when the host leaves', () => {
    const table = attended(after(lobbyOf(TRIO), 'Ann', { type: 'leave' }), ['Cy']);
    expect(attended(table, ['Bo', 'Cy'])).toMatchObject({ hostId: 2, ownerId: 2 });
  });
});

test('the clients of a process that has died are away', () => {
  const local = { processId: 'there', keys: ['Bo'] };
  const alive = withPresence(gameOf(PAIR), { ...local, hasDied: () => false }, 10);
  expect(alive.seats).toMatchObject([{ awaySince: null }, { awaySince: null }]);
  const dead = withPresence(alive, { ...local, hasDied: () => true }, 20);
  expect(dead.seats).toMatchObject([{ awaySince: 20 }, { awaySince: null }]);
});
