import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { parseMove } from '../../../record/notation.ts';
import { ANN, arrangedMatch, BOT } from '../../../record/testing/arranged.ts';
import { END } from '../../../rules/moves.ts';
import { viewOf } from '../../../rules/view.ts';
import { flushAfterFrame } from '../../shared/state/after-frame.ts';
import { createLocalTable } from './local-table.ts';

const KING_AND_END = ['KH>NE', 'end'].map(parseMove);

function startTable(players, botTurn) {
  const match = arrangedMatch({ players, hands: ['8H 7S 6D', 'KH QS 2C'], sides: '9C 5D 4S JS' });
  const saves = [];
  const table = createLocalTable({ match, botTurn, onChange: (changed) => saves.push(changed.deal) });
  return { table, saves, stop: table.start() };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("a bot gets its seat's view and nothing more, and each of its moves is shown and saved by itself", async () => {
  const botTurn = vi.fn(async () => KING_AND_END);
  const { table, saves } = startTable([ANN, BOT], botTurn);
  table.send(END);
  flushAfterFrame();
  expect(botTurn.mock.calls).toEqual([['casual', viewOf(saves[0], 1)]]);
  await vi.advanceTimersToNextTimerAsync();
  expect(table.get().view).toMatchObject({ turn: 1, seat: 0, piles: { NE: ['KH'] } });
  await vi.runAllTimersAsync();
  expect(saves.map(({ turn }) => turn)).toEqual([1, 1, 0]);
});

test("nothing can be sent or undone during a bot's turn", async () => {
  const { table, saves } = startTable([ANN, BOT], async () => KING_AND_END);
  table.send(END);
  flushAfterFrame();
  await vi.advanceTimersToNextTimerAsync();
  table.undo();
  table.send(END);
  flushAfterFrame();
  expect(saves).toHaveLength(2);
});

test('a table that was stopped and started again plays the turn once', async () => {
  const { table, saves, stop } = startTable([ANN, BOT], async () => KING_AND_END);
  table.send(END);
  stop();
  await vi.runAllTimersAsync();
  expect(saves).toHaveLength(1);
  table.start()();
  table.start();
  await vi.runAllTimersAsync();
  expect(saves).toHaveLength(3);
});

test('a bot that fails to load is reported, and can be tried again', async () => {
  const botTurn = vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue(KING_AND_END);
  const { table } = startTable([ANN, BOT], botTurn);
  table.send(END);
  await vi.runAllTimersAsync();
  expect(table.get().botTrouble).toBe('failed');
  table.retryBot();
  await vi.runAllTimersAsync();
  expect(table.get()).toMatchObject({ botTrouble: null, view: { turn: 0 } });
});

test('on a shared device a hand shows only between asking for it and ending the turn', () => {
  const { table } = startTable([ANN, { name: 'Cy', bot: null }]);
  const seen = [];
  table.subscribe(() => seen.push([table.get().handOverTo, table.get().view.seat]));
  table.send(END);
  table.revealHand();
  table.send(END);
  expect(seen).toEqual([
    [null, 0],
    [1, null],
  ]);
});

test('a bot that takes long to load is said to be slow, until it answers', async () => {
  let answer = (_moves) => {};
  const { table } = startTable(
    [ANN, BOT],
    () =>
      new Promise((resolve) => {
        answer = resolve;
      }),
  );
  table.send(END);
  await vi.advanceTimersByTimeAsync(5000);
  expect(table.get().botTrouble).toBe('slow');
  answer([END]);
  await vi.runAllTimersAsync();
  expect(table.get()).toMatchObject({ botTrouble: null, view: { turn: 0 } });
});
