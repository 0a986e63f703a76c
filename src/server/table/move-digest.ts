import { crc32 } from 'node:zlib';

/**
 * Stands for a move that is known by `version:id`. A signed 32-bit number is no object to the garbage collector, and
 * the ids as text would be a sixth of all the objects of a table.
 */
export function moveDigest(versionAndId: string): number {
  return crc32(versionAndId) | 0;
}
