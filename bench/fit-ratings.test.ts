import { expect, it } from 'vitest';
import { fitRatings } from './fit-ratings.ts';

it('recovers ratings from the odds that they imply', () => {
  const pairings = [
    { players: ['top', 'middle'], games: 100, share: 10 / 11 },
    { players: ['bottom', 'middle'], games: 300, share: 1 / 11 },
    { players: ['top', 'bottom'], games: 200, share: 100 / 101 },
  ];
  expect(fitRatings(pairings, 'middle')).toEqual({ top: expect.closeTo(400), middle: 0, bottom: expect.closeTo(-400) });
});
