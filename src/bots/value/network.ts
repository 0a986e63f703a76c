import { BELIEF_WEIGHTS } from './beliefs.ts';
import { LAYOUT } from './blocks.ts';
import { Inputs, MAX_PAIRS } from './inputs.ts';
import { FLOAT_BYTES, fastestKernel, type Kernel, PAIR_BYTES } from './kernel.ts';

export const FIRST_WIDTH = 128;
export const SECOND_WIDTH = 32;

/** The log-odds of winning the deal. */
export const DEAL_OUTPUT = 0;
/** The expected payoff in the match; see `Stakes`. */
export const MATCH_OUTPUT = 1;
const OUTPUTS = 2;

/** Two players and more play such different games that each has a first layer, with a head for deals and one for matches. */
export const FIRST_LAYERS = 2;
export const HEADS = 4;

export function headFor(players: number, isMatch: boolean): number {
  return (players > 2 ? 2 : 0) + (isMatch ? 1 : 0);
}

// Where each part starts among the weights, which lie at address 0. The first layers' rows come last.
export const FIRST_BIASES = 0;
export const FIRST_HEAD = FIRST_BIASES + FIRST_WIDTH;
// Within a head, the second layer's weights come first.
export const SECOND_BIASES = FIRST_WIDTH * SECOND_WIDTH;
export const OUTPUT_WEIGHTS = SECOND_BIASES + SECOND_WIDTH;
export const OUTPUT_BIASES = OUTPUT_WEIGHTS + OUTPUTS * SECOND_WIDTH;
export const HEAD_SIZE = OUTPUT_BIASES + SECOND_WIDTH;
const BELIEFS = FIRST_HEAD + HEADS * HEAD_SIZE;
export const INPUT_ROWS = BELIEFS + BELIEF_WEIGHTS;
export const LAYER_SIZE = LAYOUT.rows * FIRST_WIDTH;
export const WEIGHT_COUNT = INPUT_ROWS + FIRST_LAYERS * LAYER_SIZE;

const FIRST_BYTES = FIRST_WIDTH * FLOAT_BYTES;
const SECOND_BYTES = SECOND_WIDTH * FLOAT_BYTES;
const LIST_BYTES = MAX_PAIRS * PAIR_BYTES;
const TABLE_SUMS = WEIGHT_COUNT * FLOAT_BYTES;
const FIRST_SUMS = TABLE_SUMS + FIRST_BYTES;
const SECOND_SUMS = FIRST_SUMS + FIRST_BYTES;
const LISTS = SECOND_SUMS + SECOND_BYTES;
export const NETWORK_BYTES = LISTS + 3 * LIST_BYTES;

/**
 * Two rectified layers over sparse inputs. What stays the same throughout a turn (`tableInputs`) is summed once,
 * and each way to end the turn adds only its own `boardInputs`.
 */
export class Network {
  head = 0;
  readonly weights: Float32Array;
  /** The part of the weights that `Beliefs` reads. */
  readonly beliefWeights: Float32Array;
  readonly tableInputs: Inputs;
  readonly boardInputs: Inputs;
  /** The first layer's active units, and the second layer's sums, after `runBoard`. */
  readonly hidden: Inputs;
  readonly secondSums: Float32Array;
  private readonly firstBits: Int32Array;
  private readonly sumRows: Kernel['sumRows'];

  constructor({ memory: { buffer }, sumRows }: Kernel = fastestKernel(NETWORK_BYTES)) {
    this.sumRows = sumRows;
    this.weights = new Float32Array(buffer, 0, WEIGHT_COUNT);
    this.beliefWeights = this.weights.subarray(BELIEFS, INPUT_ROWS);
    this.firstBits = new Int32Array(buffer, FIRST_SUMS, FIRST_WIDTH);
    this.secondSums = new Float32Array(buffer, SECOND_SUMS, SECOND_WIDTH);
    this.tableInputs = new Inputs(buffer, LISTS);
    this.boardInputs = new Inputs(buffer, LISTS + LIST_BYTES);
    this.hidden = new Inputs(buffer, LISTS + 2 * LIST_BYTES);
  }

  /** Where the chosen head starts among the weights. */
  get headStart(): number {
    return FIRST_HEAD + this.head * HEAD_SIZE;
  }

  /** Where the rows of its first layer start. */
  get rowsStart(): number {
    return INPUT_ROWS + (this.head >> 1) * LAYER_SIZE;
  }

  runTable(): void {
    const { address, endAddress } = this.tableInputs;
    const rows = this.rowsStart * FLOAT_BYTES;
    this.sumRows(TABLE_SUMS, FIRST_BIASES * FLOAT_BYTES, rows, address, endAddress, FIRST_BYTES);
  }

  runBoard(): void {
    const { boardInputs, hidden } = this;
    const rows = this.rowsStart * FLOAT_BYTES;
    this.sumRows(FIRST_SUMS, TABLE_SUMS, rows, boardInputs.address, boardInputs.endAddress, FIRST_BYTES);
    hidden.rectify(this.firstBits);
    const head = this.headStart * FLOAT_BYTES;
    const biases = head + SECOND_BIASES * FLOAT_BYTES;
    this.sumRows(SECOND_SUMS, biases, head, hidden.address, hidden.endAddress, SECOND_BYTES);
  }

  output(index: number): number {
    const { weights, secondSums, headStart } = this;
    const first = headStart + OUTPUT_WEIGHTS + index * SECOND_WIDTH;
    let twice = 0;
    for (let unit = 0; unit < SECOND_WIDTH; unit++) {
      twice += (secondSums[unit] + Math.abs(secondSums[unit])) * weights[first + unit];
    }
    return weights[headStart + OUTPUT_BIASES + index] + twice / 2;
  }
}
