import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dealsOf } from '../../../record/match.ts';
import { parseRecord } from '../../../record/read.ts';
import { createReplay } from './replay-session.ts';

const match = parseRecord(readFileSync('fixtures/cases/preset-chips.kic')).value;

function walk(replay, direction, by) {
  const seen = [replay.get()];
  while (!replay.get()[direction > 0 ? 'isLast' : 'isFirst']) {
    replay.skip(direction, by);
    seen.push(replay.get());
  }
  return seen;
}

test.each(['move', 'turn'])('stepping by %s reaches the end of the match, and comes back the same way', (by) => {
  const replay = createReplay(match, 0, 0);
  const forward = walk(replay, 1, by);
  expect(replay.get().deal).toEqual(match.deal);
  expect(walk(replay, -1, by)).toEqual(forward.reverse());
});

test('stepping by turn stops once before each turn, and at the end of each deal', () => {
  const stops = dealsOf(match).reduce((sum, { turns }) => sum + turns.length + 1, 0);
  expect(walk(createReplay(match, 0, 0), 1, 'turn').length).toBe(stops);
});

test('the score sheet holds only the deals that are over by then', () => {
  const replay = createReplay(match, 1, 2);
  expect(replay.get()).toMatchObject({ deal: { number: 2, turns: { length: 2 } }, sheet: { length: 1 } });
  replay.seek(replay.get().steps);
  expect(replay.get().sheet.length).toBe(2);
});

test('every place in a deal can be opened again from its turn and move', () => {
  const replay = createReplay(match, 1, 0);
  for (let step = 0; step <= replay.get().steps; step++) {
    replay.seek(step);
    const { turns, moves } = replay.get().deal;
    expect(createReplay(match, 1, turns.length, { firstMove: moves.length }).get().step).toBe(step);
  }
});
