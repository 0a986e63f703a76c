// AssemblyScript. `npm run build:kernels` compiles it. Arguments of type usize are byte addresses or byte counts.
import { addScaled, PAIR_BYTES, STRIP_BYTES, VECTOR_BYTES } from './vectors';

/** The backward pass of `sumRows`: gradients[row] += value × deltas, for each (row, value) pair of a list. */
export function addToRows(gradients: usize, deltas: usize, list: usize, listEnd: usize, rowBytes: usize): void {
  for (let column: usize = 0; column < rowBytes; column += STRIP_BYTES) {
    const delta0 = v128.load(deltas + column, 0);
    const delta1 = v128.load(deltas + column, 16);
    const delta2 = v128.load(deltas + column, 32);
    const delta3 = v128.load(deltas + column, 48);
    const delta4 = v128.load(deltas + column, 64);
    const delta5 = v128.load(deltas + column, 80);
    const delta6 = v128.load(deltas + column, 96);
    const delta7 = v128.load(deltas + column, 112);
    for (let pair = list; pair < listEnd; pair += PAIR_BYTES) {
      const row = gradients + column + load<u32>(pair) * rowBytes;
      const value = v128.load32_splat(pair, 4);
      v128.store(row, addScaled(v128.load(row, 0), value, delta0), 0);
      v128.store(row, addScaled(v128.load(row, 16), value, delta1), 16);
      v128.store(row, addScaled(v128.load(row, 32), value, delta2), 32);
      v128.store(row, addScaled(v128.load(row, 48), value, delta3), 48);
      v128.store(row, addScaled(v128.load(row, 64), value, delta4), 64);
      v128.store(row, addScaled(v128.load(row, 80), value, delta5), 80);
      v128.store(row, addScaled(v128.load(row, 96), value, delta6), 96);
      v128.store(row, addScaled(v128.load(row, 112), value, delta7), 112);
    }
  }
}

/** Gradients are reset to this instead of zero, which keeps the moments from going subnormal, and so slow. */
const LEAST_GRADIENT: f32 = 1e-12;

/** One step of Adam with decoupled weight decay. It resets the gradients. */
export function adamStep(
  weights: usize,
  gradients: usize,
  firstMoments: usize,
  secondMoments: usize,
  bytes: usize,
  stepSize: f32,
  decay: f32,
  beta1: f32,
  beta2: f32,
  epsilon: f32,
): void {
  for (let at: usize = 0; at < bytes; at += VECTOR_BYTES) {
    const gradient = v128.load(gradients + at);
    const first = movingAverage(v128.load(firstMoments + at), gradient, beta1);
    const second = movingAverage(v128.load(secondMoments + at), f32x4.mul(gradient, gradient), beta2);
    const direction = f32x4.div(first, f32x4.add(f32x4.sqrt(second), f32x4.splat(epsilon)));
    const decayed = f32x4.mul(f32x4.splat(1 - decay), v128.load(weights + at));
    v128.store(weights + at, addScaled(decayed, f32x4.splat(-stepSize), direction));
    v128.store(firstMoments + at, first);
    v128.store(secondMoments + at, second);
    v128.store(gradients + at, f32x4.splat(LEAST_GRADIENT));
  }
}

function movingAverage(average: v128, latest: v128, beta: f32): v128 {
  return addScaled(f32x4.mul(f32x4.splat(beta), average), f32x4.splat(1 - beta), latest);
}
