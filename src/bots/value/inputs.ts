import { ACE } from '../../rules/cards.ts';
import { lowestBit, RANK } from '../compact/cards.ts';
import { PAIR_BYTES } from './kernel.ts';
import type { Block } from './layout.ts';

export const MAX_PAIRS = 512;

/** A list of a layer's non-zero inputs, as (row, value) pairs. */
export class Inputs {
  readonly rows: Int32Array;
  /** Shares its memory with `rows`: pair `n` is `rows[2 * n]` and `values[2 * n + 1]`. */
  readonly values: Float32Array;
  count = 0;

  constructor(
    buffer: ArrayBuffer,
    readonly address: number,
  ) {
    this.rows = new Int32Array(buffer, address, MAX_PAIRS * 2);
    this.values = new Float32Array(buffer, address, MAX_PAIRS * 2);
  }

  get endAddress(): number {
    return this.address + this.count * PAIR_BYTES;
  }

  clear(): void {
    this.count = 0;
  }

  push(row: number, value: number): void {
    if (value === 0) return;
    this.rows[2 * this.count] = row;
    this.values[2 * this.count++ + 1] = value;
  }

  /** Adds to one row of a block. */
  at(block: Block, index: number, value = 1): void {
    this.push(block.first + index, value);
  }

  flag(block: Block, isOn: boolean): void {
    if (isOn) this.push(block.first, 1);
  }

  amount(block: Block, value: number): void {
    this.push(block.first, value);
  }

  /** One of the block's rows; a value outside them counts as the nearest. */
  oneOf(block: Block, value: number): void {
    this.at(block, Math.max(0, Math.min(block.size - 1, value)));
  }

  /** Like `oneOf`, but a fraction is shared between the two rows around it. */
  scale(block: Block, value: number): void {
    const place = Math.max(0, Math.min(block.size - 1, value));
    const whole = place | 0;
    this.at(block, whole, 1 - (place - whole));
    if (place > whole) this.at(block, whole + 1, place - whole);
  }

  /** Like `scale`, with 0 at the block's middle. */
  signed(block: Block, value: number): void {
    this.scale(block, value + (block.size - 1) / 2);
  }

  /** A chance from 0 to 1, spread over the block with finer steps among the small ones. */
  chance(block: Block, chance: number): void {
    this.scale(block, Math.sqrt(chance) * (block.size - 1));
  }

  /** A row for each rank. The two ladders share them, since swapping the colors changes nothing. */
  ranks(block: Block, classes: number): void {
    for (let left = classes; left !== 0; left &= left - 1) this.at(block, (lowestBit(left) & RANK) - ACE);
  }

  /** Lists the positive sums of a layer, given as the bits of their floats, as the inputs of the next. */
  rectify(bits: Int32Array): void {
    const { rows } = this;
    let at = 0;
    // The sign bit steers instead of a branch, which would be mispredicted half the time.
    for (let unit = 0; unit < bits.length; unit++) {
      rows[at] = unit;
      rows[at + 1] = bits[unit];
      at += (~bits[unit] >>> 31) << 1;
    }
    this.count = at >> 1;
  }
}
