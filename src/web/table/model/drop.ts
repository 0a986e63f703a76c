import { PILE_NAMES, type PileName } from '../../../rules/piles.ts';
import { type Box, cellOf, type Geometry, handLayout, type Point } from './layout.ts';

/** So much of a card over a pile that takes it counts as dropping it there. */
const WELL_OVER = 0.35;

function overlap(one: Box, other: Box): number {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, width) * Math.max(0, height);
}

function contains(box: Box, point: Point): boolean {
  return overlap(box, { ...point, width: 1, height: 1 }) > 0;
}

/** The pile under the pointer, unless that refuses the card and the card lies well over one that takes it. */
export function dropTarget(
  { board }: Geometry,
  pointer: Point,
  card: Box,
  targets: readonly PileName[],
): PileName | null {
  const pointed = PILE_NAMES.find((name) => contains(cellOf(board, name), pointer)) ?? null;
  if (pointed && targets.includes(pointed)) return pointed;
  return targets.find((name) => overlap(cellOf(board, name), card) > WELL_OVER * card.width * card.height) ?? pointed;
}

/** The place in a hand of `count` that a dragged card is nearest to; null once the pointer has left the hand. */
export function handPlaceAt({ board, hand }: Geometry, count: number, pointer: Point, card: Point): number | null {
  if (!contains(hand, pointer)) return null;
  const distances = handLayout(hand, count, board).places.map(({ x, y }) =>
    Math.hypot(hand.x + x - card.x, hand.y + y - card.y),
  );
  return distances.indexOf(Math.min(...distances));
}
