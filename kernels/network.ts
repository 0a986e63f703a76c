// AssemblyScript. `npm run build:kernels` compiles it. Arguments of type usize are byte addresses or byte counts.
import { addScaled, PAIR_BYTES, STRIP_BYTES } from './vectors';

/**
 * The network's inner loop: out = start + the sum of value × weights[row], over a list of (row, value) pairs.
 * A strip of eight vectors is summed at a time, since that many stay in registers.
 */
export function sumRows(out: usize, start: usize, weights: usize, list: usize, listEnd: usize, rowBytes: usize): void {
  for (let column: usize = 0; column < rowBytes; column += STRIP_BYTES) {
    let sum0 = v128.load(start + column, 0);
    let sum1 = v128.load(start + column, 16);
    let sum2 = v128.load(start + column, 32);
    let sum3 = v128.load(start + column, 48);
    let sum4 = v128.load(start + column, 64);
    let sum5 = v128.load(start + column, 80);
    let sum6 = v128.load(start + column, 96);
    let sum7 = v128.load(start + column, 112);
    for (let pair = list; pair < listEnd; pair += PAIR_BYTES) {
      const row = weights + column + load<u32>(pair) * rowBytes;
      const value = v128.load32_splat(pair, 4);
      sum0 = addScaled(sum0, value, v128.load(row, 0));
      sum1 = addScaled(sum1, value, v128.load(row, 16));
      sum2 = addScaled(sum2, value, v128.load(row, 32));
      sum3 = addScaled(sum3, value, v128.load(row, 48));
      sum4 = addScaled(sum4, value, v128.load(row, 64));
      sum5 = addScaled(sum5, value, v128.load(row, 80));
      sum6 = addScaled(sum6, value, v128.load(row, 96));
      sum7 = addScaled(sum7, value, v128.load(row, 112));
    }
    v128.store(out + column, sum0, 0);
    v128.store(out + column, sum1, 16);
    v128.store(out + column, sum2, 32);
    v128.store(out + column, sum3, 48);
    v128.store(out + column, sum4, 64);
    v128.store(out + column, sum5, 80);
    v128.store(out + column, sum6, 96);
    v128.store(out + column, sum7, 112);
  }
}
