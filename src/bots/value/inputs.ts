import { RANKS } from '../../rules/cards.ts';
import { lowestBit, RANK } from '../compact/cards.ts';
import { PAIR_BYTES } from './kernel.ts';

export const MAX_PAIRS = 512;

/**
 * A list of a layer's non-zero inputs, as (row, value) pairs. Each writing method claims the next block of rows,
 * so the order of the calls is the layout: changing it needs new weights.
 */
export class Inputs {
  readonly rows: Int32Array;
  /** Shares its memory with `rows`: pair `n` is `rows[2 * n]` and `values[2 * n + 1]`. */
  readonly values: Float32Array;
  count = 0;
  /** The first row of the next block. */
  nextRow = 0;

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

  restart(firstRow: number): void {
    this.count = 0;
    this.nextRow = firstRow;
  }

  push(row: number, value: number): void {
    this.rows[2 * this.count] = row;
    this.values[2 * this.count++ + 1] = value;
  }

  /** Claims rows for the caller to `push`, and returns the first. */
  claim(size: number): number {
    this.nextRow += size;
    return this.nextRow - size;
  }

  flag(isOn: boolean): void {
    if (isOn) this.push(this.nextRow, 1);
    this.nextRow++;
  }

  amount(value: number): void {
    if (value !== 0) this.push(this.nextRow, value);
    this.nextRow++;
  }

  /** One of `size` rows; a value outside them counts as the nearest. */
  oneOf(size: number, value: number): void {
    this.push(this.claim(size) + Math.max(0, Math.min(size - 1, value)), 1);
  }

  /** Like `oneOf`, but a fraction is shared between the two rows around it. */
  scale(size: number, value: number): void {
    const place = Math.max(0, Math.min(size - 1, value));
    const whole = place | 0;
    const row = this.claim(size) + whole;
    this.push(row, 1 - (place - whole));
    if (place > whole) this.push(row + 1, place - whole);
  }

  /** A row for each rank. The two ladders share them, since swapping the colors changes nothing. */
  ranks(classes: number): void {
    const first = this.claim(RANKS.length) - 1;
    for (let left = classes; left !== 0; left &= left - 1) this.push(first + (lowestBit(left) & RANK), 1);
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
