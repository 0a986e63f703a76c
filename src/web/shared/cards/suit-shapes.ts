import type { Suit } from '../../../rules/cards.ts';

/** SVG paths, 20 units across and centered on the origin. */
export const SUIT_SHAPES: Record<Suit, string> = {
  S: 'M0-10C2.5-5.5 9.2-2.5 9.2 2.4C9.2 7.2 3.4 8 1 4.4C1.2 7 2 9 3.8 10H-3.8C-2 9-1.2 7-1 4.4C-3.4 8-9.2 7.2-9.2 2.4C-9.2-2.5-2.5-5.5 0-10Z',
  H: 'M0 10C-2.5 5.5-9.6 1-9.6-4.2C-9.6-10.4-1.6-11 0-5C1.6-11 9.6-10.4 9.6-4.2C9.6 1 2.5 5.5 0 10Z',
  D: 'M0-10.4Q3.6-4.6 8.4 0Q3.6 4.6 0 10.4Q-3.6 4.6-8.4 0Q-3.6-4.6 0-10.4Z',
  C: 'M-2.4-1.6A4.5 4.5 0 1 1 2.4-1.6A4.5 4.5 0 1 1 1 3.6C1.2 6.6 2 9 3.8 10H-3.8C-2 9-1.2 6.6-1 3.6A4.5 4.5 0 1 1-2.4-1.6Z',
};

export const STAR_SHAPE = 'M0-10L2.7-3.4L9.8-2.9L4.4 1.7L6.1 8.6L0 4.9L-6.1 8.6L-4.4 1.7L-9.8-2.9L-2.7-3.4Z';

type Spot = readonly [x: number, y: number];

const pair = (y: number): Spot[] => [
  [-1, y],
  [1, y],
];
const CORNER_PIPS = [...pair(-1), ...pair(1)];
const SIX_PIPS = [...CORNER_PIPS, ...pair(0)];
const EIGHT_AT_THE_SIDES = [...CORNER_PIPS, ...pair(-1 / 3), ...pair(1 / 3)];
const middle = (...heights: number[]): Spot[] => heights.map((y) => [0, y]);

/** Where the pips of the 2 to the 10 lie, from -1 to 1 each way. */
export const PIP_SPOTS: Readonly<Record<number, readonly Spot[]>> = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: CORNER_PIPS,
  5: [...CORNER_PIPS, ...middle(0)],
  6: SIX_PIPS,
  7: [...SIX_PIPS, ...middle(-0.5)],
  8: [...SIX_PIPS, ...middle(-0.5, 0.5)],
  9: [...EIGHT_AT_THE_SIDES, ...middle(0)],
  10: [...EIGHT_AT_THE_SIDES, ...middle(-2 / 3, 2 / 3)],
};
