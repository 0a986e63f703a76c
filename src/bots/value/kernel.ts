import { KERNEL } from './kernel.generated.ts';
import { createMemory, instantiate, type WasmMemory } from './wasm.ts';

export const FLOAT_BYTES = 4;
export const PAIR_BYTES = 8;

export interface Kernel {
  readonly memory: WasmMemory;
  /**
   * The network's inner loop: out = start + the sum of value × weights[row], over a list of (row, value) pairs.
   * The arguments are byte addresses, and a row is a multiple of 32 floats wide.
   */
  readonly sumRows: (
    out: number,
    start: number,
    weights: number,
    list: number,
    listEnd: number,
    rowBytes: number,
  ) => void;
}

/** Its source is `kernels/network.ts`. */
export function vectorKernel(bytes: number): Kernel {
  const memory = createMemory(bytes);
  return { memory, sumRows: instantiate<Pick<Kernel, 'sumRows'>>(KERNEL, memory).sumRows };
}

/** Rounds as the vector code does, so both give the same bits. */
export function plainKernel(bytes: number): Kernel {
  const buffer = new ArrayBuffer(bytes);
  const floats = new Float32Array(buffer);
  const integers = new Int32Array(buffer);
  const sumRows: Kernel['sumRows'] = (out, start, weights, list, listEnd, rowBytes) => {
    const sums = out / FLOAT_BYTES;
    const width = rowBytes / FLOAT_BYTES;
    floats.copyWithin(sums, start / FLOAT_BYTES, start / FLOAT_BYTES + width);
    for (let pair = list / FLOAT_BYTES; pair < listEnd / FLOAT_BYTES; pair += 2) {
      const row = weights / FLOAT_BYTES + integers[pair] * width;
      const value = floats[pair + 1];
      for (let unit = 0; unit < width; unit++) floats[sums + unit] += Math.fround(value * floats[row + unit]);
    }
  };
  return { memory: { buffer }, sumRows };
}

/** Older browsers lack vector instructions, and a page's policy may forbid WebAssembly. */
export function fastestKernel(bytes: number): Kernel {
  try {
    return vectorKernel(bytes);
  } catch {
    return plainKernel(bytes);
  }
}
