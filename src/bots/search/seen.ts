import { type Board, FIRST_CORNER, PILE_COUNT, TOP } from '../compact/board.ts';
import { CARD, CLASS } from '../compact/cards.ts';

const SLOT = 3;

function mix(value: number, salt: number): number {
  const bits = Math.imul(value ^ (value >>> 15) ^ salt, 0x85ebca6b);
  const more = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return more ^ (more >>> 16);
}

/**
 * The boards that a search has met, by a 64-bit hash. It ignores which side is which, which corner is which and,
 * where they do not matter, suits.
 */
export class SeenBoards {
  /** Where the latest board passed to `add` is kept, from 0 to `capacity`. */
  slot = 0;
  private readonly table: Int32Array;
  private generation = 1;

  /** `capacity` is a power of two, and more than will be added between two calls of `clear`. */
  constructor(readonly capacity: number) {
    this.table = new Int32Array(capacity * SLOT);
  }

  clear(): void {
    this.generation++;
  }

  /** Whether the board is new. Boards with different `detail` count as different. */
  add({ piles, hand, suitCorners }: Board, detail = 0): boolean {
    const once = suitCorners ? hand.low : hand.low | hand.high;
    const twice = suitCorners ? hand.high : hand.low & hand.high;
    const rest = detail * 4 + hand.jokers;
    let first = mix(mix(mix(once, 0x1b873593) ^ twice, 0x2545f491) ^ rest, 0x3c6ef372);
    let second = mix(mix(mix(twice, 0x27d4eb2f) ^ once, 0x165667b1) ^ rest, 0x7f4a7c15);
    const kept = suitCorners ? CARD | (CARD << TOP) : CLASS | (CLASS << TOP);
    for (let pile = 0; pile < PILE_COUNT; pile++) {
      const hashed = mix(piles[pile] & kept, pile < FIRST_CORNER ? 0x68e31da4 : 0x51ed270b);
      first = (first + hashed) | 0;
      second = (second + Math.imul(hashed, hashed >>> 11)) | 0;
    }
    return this.insert(first, second);
  }

  private insert(first: number, second: number): boolean {
    const { table, generation } = this;
    for (this.slot = first & (this.capacity - 1); ; this.slot = (this.slot + 1) & (this.capacity - 1)) {
      const at = this.slot * SLOT;
      if (table[at] !== generation) {
        table[at] = generation;
        table[at + 1] = first;
        table[at + 2] = second;
        return true;
      }
      if (table[at + 1] === first && table[at + 2] === second) return false;
    }
  }
}
