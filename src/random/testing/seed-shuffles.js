/**
 * Makes `secureRandom` repeat: shuffles, table codes and the bots' seeds. It draws 32-bit words; ids draw bytes, and
 * stay unique. This is also sent as text to pages and processes, so it can use nothing from outside itself.
 */
export function seedShuffles(seed) {
  let state = seed | 1;
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint32Array)) return Crypto.prototype.getRandomValues.call(crypto, array);
    for (const index of array.keys()) {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      array[index] = state;
    }
    return array;
  };
}
