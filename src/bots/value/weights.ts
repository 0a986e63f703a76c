import { Network, WEIGHT_COUNT } from './network.ts';

// Weights are stored as 12-bit whole numbers, two letters each, in blocks that share a scale.

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const LEVELS = LETTERS.length ** 2;
const ZERO = LEVELS / 2;
const BLOCK = 32;
/** A block's scale is 2 to the power of minus a quarter of its first letter's number, times this. */
const LARGEST_STEP = 1 / 64;

function stepOf(scale: number): number {
  return LARGEST_STEP * 2 ** (-scale / 4);
}

export function packWeights(weights: Float32Array): string {
  let text = '';
  for (let start = 0; start < weights.length; start += BLOCK) {
    const block = weights.subarray(start, start + BLOCK);
    const largest = Math.max(...block.map(Math.abs));
    let scale = LETTERS.length - 1;
    while (scale > 0 && largest / stepOf(scale) > ZERO - 1) scale--;
    text += LETTERS[scale];
    for (const weight of block) {
      const level = Math.round(weight / stepOf(scale)) + ZERO;
      text += LETTERS[level >> 6] + LETTERS[level & 63];
    }
  }
  return text;
}

export function unpackNetwork(text: string, network = new Network()): Network {
  if (text.length !== (WEIGHT_COUNT / BLOCK) * (2 * BLOCK + 1)) {
    throw new RangeError('These weights are for a network of another size');
  }
  const numbers = new Uint8Array(128);
  for (let number = 0; number < LETTERS.length; number++) numbers[LETTERS.charCodeAt(number)] = number;
  let at = 0;
  const read = (): number => numbers[text.charCodeAt(at++)];
  for (let start = 0; start < WEIGHT_COUNT; start += BLOCK) {
    const step = stepOf(read());
    for (let index = 0; index < BLOCK; index++) network.weights[start + index] = (read() * 64 + read() - ZERO) * step;
  }
  return network;
}

let shipped: Promise<Network> | undefined;

/** The shipped network. Its weights are a module of their own, which a page fetches only when a bot needs them. */
export function loadNetwork(): Promise<Network> {
  shipped ??= import('./weights.generated.ts').then(
    ({ WEIGHTS }) => unpackNetwork(WEIGHTS),
    (error: unknown) => {
      shipped = undefined;
      throw error;
    },
  );
  return shipped;
}
