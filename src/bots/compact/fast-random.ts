import type { Random } from '../../rules/deck.ts';

/** A 32-bit counter passed through a hash. Playouts draw so often that the game's own generator would dominate them. */
export function fastRandom(seed: number): Random {
  const state = Int32Array.of(Math.imul(seed, 0x2c1b3c6d));
  return (bound) => {
    state[0] += 0x9e3779b9;
    let bits = Math.imul(state[0] ^ (state[0] >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * bound) | 0;
  };
}

export function shuffleInPlace(deck: Uint8Array, random: Random): void {
  for (let last = deck.length - 1; last > 0; last--) {
    const pick = random(last + 1);
    const card = deck[pick];
    deck[pick] = deck[last];
    deck[last] = card;
  }
}
