import { FLOAT_BYTES, PAIR_BYTES, VECTOR_BYTES, VECTORS } from '../src/bots/value/kernel.ts';
import * as wasm from '../src/bots/value/wasm.ts';

/** The reverse of the network's inner loop: gradients[row] += value × errors, for each pair of a list. */
export function spreadSource(): wasm.FunctionSource {
  const { add, addFour, forRange, get, loadFour, multiply, multiplyFour, set, storeFour } = wasm;
  const [errors, gradients, list, listEnd, rowBytes, column, pair, row, value, lanes] = Array(10).keys();
  const body = forRange(column, wasm.constant(0), get(rowBytes), VECTORS.length * VECTOR_BYTES, [
    ...VECTORS.map((lane) => set(lanes + lane, loadFour(add(get(errors), get(column)), lane * VECTOR_BYTES))),
    forRange(pair, get(list), get(listEnd), PAIR_BYTES, [
      set(row, add(add(get(gradients), get(column)), multiply(wasm.loadInteger(get(pair)), get(rowBytes)))),
      set(value, wasm.loadSpread(get(pair), FLOAT_BYTES)),
      ...VECTORS.map((lane) => {
        const offset = lane * VECTOR_BYTES;
        const sum = addFour(loadFour(get(row), offset), multiplyFour(get(value), get(lanes + lane)));
        return storeFour(get(row), offset, sum);
      }),
    ]),
  ]);
  return { parameters: 5, integers: 3, vectors: 1 + VECTORS.length, body };
}

/** The floats that `adamSource` reads at its `settings` address, in order. */
export const ADAM_SETTINGS = [
  'momentum',
  'gain',
  'squareMomentum',
  'squareGain',
  'kept',
  'step',
  'damping',
  'floor',
] as const;

/** One step of Adam with weight decay. It sets each gradient back to `floor`, which keeps the means from going subnormal. */
export function adamSource(): wasm.FunctionSource {
  const { add, addFour, divideFour, get, multiplyFour, set } = wasm;
  const [weights, gradients, means, squares, bytes, settings, at, gradient, mean, square] = Array(10).keys();
  const setting = (name: (typeof ADAM_SETTINGS)[number]): wasm.Code =>
    wasm.loadSpread(get(settings), ADAM_SETTINGS.indexOf(name) * FLOAT_BYTES);
  const times = (name: (typeof ADAM_SETTINGS)[number], value: wasm.Code): wasm.Code =>
    multiplyFour(setting(name), value);
  const load = (array: number): wasm.Code => wasm.loadFour(add(get(array), get(at)), 0);
  const store = (array: number, value: wasm.Code): wasm.Code => wasm.storeFour(add(get(array), get(at)), 0, value);
  const change = divideFour(times('step', get(mean)), addFour(wasm.rootFour(get(square)), setting('damping')));
  const body = wasm.forRange(at, wasm.constant(0), get(bytes), VECTOR_BYTES, [
    set(gradient, load(gradients)),
    set(mean, addFour(times('momentum', load(means)), times('gain', get(gradient)))),
    set(
      square,
      addFour(times('squareMomentum', load(squares)), times('squareGain', multiplyFour(get(gradient), get(gradient)))),
    ),
    store(means, get(mean)),
    store(squares, get(square)),
    store(weights, addFour(times('kept', load(weights)), change)),
    store(gradients, setting('floor')),
  ]);
  return { parameters: 6, integers: 1, vectors: 3, body };
}
