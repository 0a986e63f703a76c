import { createHash } from 'node:crypto';

/** A test gets the same deals each time, whichever tests ran before it. `TEST_SEED` gives every test other ones. */
export function seedOf(title: string): number {
  return createHash('sha256')
    .update(title + (process.env.TEST_SEED ?? ''))
    .digest()
    .readUInt32BE();
}
