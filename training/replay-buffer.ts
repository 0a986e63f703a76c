import type { Network } from '../src/bots/value/network.ts';

/** Pairs kept for each example. The few examples with more are cut short. */
const PAIRS = 240;
/** Values are stored as whole multiples of this. */
const STEP = 1 / 4096;

/** The latest examples, to be learned from in random order: consecutive turns are too alike. */
export class ReplayBuffer {
  readonly dealShares: Float32Array;
  readonly payoffs: Float32Array;
  added = 0;
  private readonly pairs: Int16Array;
  private readonly counts: Uint8Array;
  private readonly heads: Uint8Array;

  constructor(private readonly capacity: number) {
    this.dealShares = new Float32Array(capacity);
    this.payoffs = new Float32Array(capacity);
    this.pairs = new Int16Array(capacity * PAIRS * 2);
    this.counts = new Uint8Array(capacity);
    this.heads = new Uint8Array(capacity);
  }

  get size(): number {
    return Math.min(this.added, this.capacity);
  }

  /** Keeps the network's present inputs, and returns the example's number. */
  add({ tableInputs, boardInputs, head }: Network): number {
    const example = this.added++ % this.capacity;
    let count = 0;
    for (const inputs of [tableInputs, boardInputs]) {
      for (let pair = 0; pair < inputs.count && count < PAIRS; pair++) {
        const at = (example * PAIRS + count++) * 2;
        this.pairs[at] = inputs.rows[2 * pair];
        this.pairs[at + 1] = Math.round(inputs.values[2 * pair + 1] / STEP);
      }
    }
    this.counts[example] = count;
    this.heads[example] = head;
    return example;
  }

  /** Puts an example's inputs back into the network. */
  load(example: number, network: Network): void {
    const { tableInputs, boardInputs } = network;
    network.head = this.heads[example];
    tableInputs.clear();
    boardInputs.clear();
    const first = example * PAIRS * 2;
    for (let at = first, end = first + 2 * this.counts[example]; at < end; at += 2) {
      boardInputs.push(this.pairs[at], this.pairs[at + 1] * STEP);
    }
  }
}
