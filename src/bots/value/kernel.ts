import * as wasm from './wasm.ts';

// The network's one inner loop: out = start + the sum of value × weights[row] over a list of (row, value) pairs.
// Its arguments are byte addresses: (out, start, weights, list, listEnd, rowBytes).

export const FLOAT_BYTES = 4;
export const PAIR_BYTES = 8;
export const VECTOR_BYTES = 16;
/** Rows are summed eight vectors at a time, so their width is a multiple of 32. */
export const VECTORS = [0, 1, 2, 3, 4, 5, 6, 7];

function vectorSource(): wasm.FunctionSource {
  const { add, addFour, forRange, get, loadFour, multiply, multiplyFour, set } = wasm;
  const [out, start, weights, list, listEnd, rowBytes, column, pair, row, value, sums] = Array(11).keys();
  const inColumn = (address: number): wasm.Code => add(get(address), get(column));
  const body = forRange(column, wasm.constant(0), get(rowBytes), VECTORS.length * VECTOR_BYTES, [
    ...VECTORS.map((lane) => set(sums + lane, loadFour(inColumn(start), lane * VECTOR_BYTES))),
    forRange(pair, get(list), get(listEnd), PAIR_BYTES, [
      set(row, add(inColumn(weights), multiply(wasm.loadInteger(get(pair)), get(rowBytes)))),
      set(value, wasm.loadSpread(get(pair), FLOAT_BYTES)),
      ...VECTORS.map((lane) =>
        set(sums + lane, addFour(get(sums + lane), multiplyFour(get(value), loadFour(get(row), lane * VECTOR_BYTES)))),
      ),
    ]),
    ...VECTORS.map((lane) => wasm.storeFour(inColumn(out), lane * VECTOR_BYTES, get(sums + lane))),
  ]);
  return { parameters: 6, integers: 3, vectors: 1 + VECTORS.length, body };
}

export interface Kernel {
  readonly memory: wasm.WasmMemory;
  readonly sumRows: wasm.WasmFunction;
}

export function vectorKernel(bytes: number): Kernel {
  const memory = wasm.createMemory(bytes);
  return { memory, sumRows: wasm.compile(vectorSource(), memory) };
}

/** Rounds as the vector code does, so both give the same bits. */
export function plainKernel(bytes: number): Kernel {
  const buffer = new ArrayBuffer(bytes);
  const floats = new Float32Array(buffer);
  const integers = new Int32Array(buffer);
  const sumRows: wasm.WasmFunction = (out, start, weights, list, listEnd, rowBytes) => {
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
