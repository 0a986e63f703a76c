import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Spreads a seed's bits, since the generator's first outputs for neighbouring seeds are alike. */
function scramble(seed: number): number {
  let bits = (seed | 0) + Math.imul(Math.floor(seed / 2 ** 32), 0x9e3779b9);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

const WARM_UP = 8;

/** A repeatable source of whole numbers below a bound. Daily deals and puzzles rely on its sequence never changing. */
export function seededRandom(seed: number): (bound: number) => number {
  const generator = xoroshiro128plus(scramble(seed));
  for (let step = 0; step < WARM_UP; step++) generator.next();
  return (bound) => uniformInt(generator, 0, bound - 1);
}
