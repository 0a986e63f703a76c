import { LAYOUT } from './blocks.ts';
import { FIRST_LAYERS, FIRST_WIDTH, INPUT_ROWS, LAYER_SIZE, Network } from './network.ts';

// Stored weights are the hash of their input layout, a colon, and then 6-bit whole numbers, a letter each, in groups
// that share a scale. The rounding is far smaller than the noise of training.

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const ZERO = LETTERS.length / 2;
const GROUP = 32;
/** A group's scale is 2 to the power of minus a quarter of its first letter's number, times this. */
const LARGEST_STEP = 1 / 4;

function stepOf(scale: number): number {
  return LARGEST_STEP * 2 ** (-scale / 4);
}

export function packWeights(weights: Float32Array): string {
  let text = `${LAYOUT.hash}:`;
  for (let start = 0; start < weights.length; start += GROUP) {
    const group = weights.subarray(start, start + GROUP);
    const largest = Math.max(...group.map(Math.abs));
    let scale = LETTERS.length - 1;
    while (scale > 0 && largest / stepOf(scale) > ZERO - 1) scale--;
    text += LETTERS[scale];
    for (const weight of group) text += LETTERS[Math.round(weight / stepOf(scale)) + ZERO];
  }
  return text;
}

/** Refuses weights of another layout. Those from before blocks were added at its end load with zeros for them. */
export function unpackNetwork(stored: string, network = new Network()): Network {
  const [hash, text = ''] = stored.split(':');
  const rows = LAYOUT.rowsByHash.get(hash);
  if (rows === undefined) throw new RangeError('These weights were trained on another layout of the inputs');
  const layerSize = rows * FIRST_WIDTH;
  if (text.length !== ((INPUT_ROWS + FIRST_LAYERS * layerSize) / GROUP) * (GROUP + 1)) {
    throw new RangeError('These weights are for a network of another size');
  }
  const numbers = new Uint8Array(128);
  for (let number = 0; number < LETTERS.length; number++) numbers[LETTERS.charCodeAt(number)] = number;
  let at = 0;
  const read = (): number => numbers[text.charCodeAt(at++)];
  const fill = (first: number, count: number): void => {
    for (let start = first; start < first + count; start += GROUP) {
      const step = stepOf(read());
      for (let index = 0; index < GROUP; index++) network.weights[start + index] = (read() - ZERO) * step;
    }
  };
  fill(0, INPUT_ROWS);
  for (let layer = 0; layer < FIRST_LAYERS; layer++) fill(INPUT_ROWS + layer * LAYER_SIZE, layerSize);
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
