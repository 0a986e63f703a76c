import { expect, test } from 'vitest';
import { optionsOf, seatsOf } from './child-table.ts';

test('help and faces follow the people, who sit before the bots', () => {
  const table = {
    people: [
      { name: ' Gran ', face: 'grandma-bun' },
      { name: '', face: '', isHelped: true },
    ],
    bots: ['beginner'],
    openHands: true,
  };
  expect(seatsOf(table)).toEqual([
    { name: 'Gran', bot: null },
    { name: '', bot: null },
    { name: '', bot: 'beginner' },
  ]);
  expect(optionsOf(table)).toEqual({ faces: ['grandma-bun', null], helped: [1], openHands: true });
});
