// AssemblyScript: what the kernels share.

/** A row as a 32-bit integer, then its value as a 32-bit float. */
export const PAIR_BYTES: usize = 8;
export const VECTOR_BYTES: usize = 16;
/** Rows are worked eight vectors at a time, so their width is a multiple of 32 floats. */
export const STRIP_BYTES: usize = 8 * VECTOR_BYTES;

export function addScaled(sum: v128, scale: v128, vector: v128): v128 {
  return f32x4.add(sum, f32x4.mul(scale, vector));
}
