import { Inputs, MAX_PAIRS } from '../src/bots/value/inputs.ts';
import { FLOAT_BYTES, instantiate, PAIR_BYTES, vectorKernel } from '../src/bots/value/kernel.ts';
import { logistic } from '../src/bots/value/logistic.ts';
import * as net from '../src/bots/value/network.ts';
import type { Random } from '../src/rules/deck.ts';
import { KERNEL } from './kernel.generated.ts';

/** See `kernels/training.ts`. */
interface TrainingKernel {
  addToRows(gradients: number, deltas: number, list: number, listEnd: number, rowBytes: number): void;
  adamStep(
    weights: number,
    gradients: number,
    firstMoments: number,
    secondMoments: number,
    bytes: number,
    stepSize: number,
    decay: number,
    beta1: number,
    beta2: number,
    epsilon: number,
  ): void;
}

const { FIRST_WIDTH, SECOND_WIDTH, WEIGHT_COUNT, HEADS, HEAD_SIZE } = net;
const WEIGHT_BYTES = WEIGHT_COUNT * FLOAT_BYTES;
const FIRST_BYTES = FIRST_WIDTH * FLOAT_BYTES;

// Byte addresses, after the network's own memory. A delta is the loss's gradient at a unit's sum.
const GRADIENTS = net.NETWORK_BYTES;
const FIRST_MOMENTS = GRADIENTS + WEIGHT_BYTES;
const SECOND_MOMENTS = FIRST_MOMENTS + WEIGHT_BYTES;
const TRANSPOSED = SECOND_MOMENTS + WEIGHT_BYTES;
const ZEROS = TRANSPOSED + HEADS * SECOND_WIDTH * FIRST_BYTES;
const HIDDEN_GRADIENTS = ZEROS + FIRST_BYTES;
const FIRST_DELTAS = HIDDEN_GRADIENTS + FIRST_BYTES;
const SECOND_DELTAS = FIRST_DELTAS + FIRST_BYTES;
const DELTA_LIST = SECOND_DELTAS + SECOND_WIDTH * FLOAT_BYTES;

const BETA_1 = 0.9;
const BETA_2 = 0.998;
const WEIGHT_DECAY = 0.1;
/** Large for Adam, which keeps the steps of rarely seen inputs small. */
const EPSILON = 0.02;
/** In a match the chance of the deal is only a by-product. */
const SIDE_OUTPUT_WEIGHT = 0.3;

/** Weights to start from nothing with. */
export function randomNetwork(random: Random): net.Network {
  const network = new net.Network();
  const { weights } = network;
  const fill = (from: number, to: number, size: number): void => {
    for (let index = from; index < to; index++) weights[index] = (random(2001) / 1000 - 1) * size;
  };
  fill(net.INPUT_ROWS, WEIGHT_COUNT, 0.04);
  const head = net.FIRST_HEAD;
  fill(head, head + net.OUTPUT_BIASES, 0.2);
  weights.fill(0.1, head + net.SECOND_BIASES, head + net.OUTPUT_WEIGHTS);
  // Heads that start alike ask the same of the first layer, and so learn from each other.
  for (let copy = 1; copy < HEADS; copy++) weights.copyWithin(head + copy * HEAD_SIZE, head, head + HEAD_SIZE);
  return network;
}

/** A copy of a network, its backward pass, and Adam to fit it. */
export class Learner {
  private readonly kernel = vectorKernel(DELTA_LIST + MAX_PAIRS * PAIR_BYTES);
  readonly network = new net.Network(this.kernel);
  readonly gradients = this.floats(GRADIENTS, WEIGHT_COUNT);
  private readonly training = instantiate<TrainingKernel>(KERNEL, this.kernel.memory);
  /** The second layer's weights by its own units, so that the network's inner loop can carry deltas back. */
  private readonly transposed = this.floats(TRANSPOSED, HEADS * SECOND_WIDTH * FIRST_WIDTH);
  private readonly hiddenGradients = this.floats(HIDDEN_GRADIENTS, FIRST_WIDTH);
  private readonly firstDeltas = this.floats(FIRST_DELTAS, FIRST_WIDTH);
  private readonly secondDeltas = this.floats(SECOND_DELTAS, SECOND_WIDTH);
  private readonly deltaList = new Inputs(this.kernel.memory.buffer, DELTA_LIST);
  private steps = 0;

  constructor(start: net.Network) {
    this.network.weights.set(start.weights);
    this.transpose();
  }

  /**
   * Adds the gradient for the example in the network's input lists: of the cross-entropy on the deal, and of half the
   * squared error on `payoff`, which is NaN outside a match.
   */
  accumulateGradient(dealShare: number, payoff: number): void {
    const { network } = this;
    network.runTable();
    network.runBoard();
    this.secondDeltas.fill(0);
    const isMatch = !Number.isNaN(payoff);
    const dealError = logistic(network.output(net.DEAL_OUTPUT)) - dealShare;
    this.backwardOutput(net.DEAL_OUTPUT, isMatch ? SIDE_OUTPUT_WEIGHT * dealError : dealError);
    if (isMatch) this.backwardOutput(net.MATCH_OUTPUT, network.output(net.MATCH_OUTPUT) - payoff);
    this.backwardSecondLayer();
    this.backwardFirstLayer();
  }

  /** Moves the weights against the gradient gathered since the last step. */
  step(rate: number): void {
    const stepSize = rate * Math.sqrt(1 - BETA_2 ** ++this.steps);
    const arrays = [0, GRADIENTS, FIRST_MOMENTS, SECOND_MOMENTS, WEIGHT_BYTES] as const;
    this.training.adamStep(...arrays, stepSize, rate * WEIGHT_DECAY, BETA_1, BETA_2, EPSILON);
    this.transpose();
  }

  private backwardOutput(output: number, error: number): void {
    const { weights, secondSums, headStart } = this.network;
    const first = headStart + net.OUTPUT_WEIGHTS + output * SECOND_WIDTH;
    this.gradients[headStart + net.OUTPUT_BIASES + output] += error;
    for (let unit = 0; unit < SECOND_WIDTH; unit++) {
      if (secondSums[unit] <= 0) continue;
      this.gradients[first + unit] += error * secondSums[unit];
      this.secondDeltas[unit] += error * weights[first + unit];
    }
  }

  private backwardSecondLayer(): void {
    const { gradients, secondDeltas, deltaList } = this;
    const { hidden, head, headStart } = this.network;
    deltaList.clear();
    for (let unit = 0; unit < SECOND_WIDTH; unit++) {
      gradients[headStart + net.SECOND_BIASES + unit] += secondDeltas[unit];
      deltaList.push(head * SECOND_WIDTH + unit, secondDeltas[unit]);
    }
    this.addToRows(hidden, SECOND_DELTAS, headStart, SECOND_WIDTH);
    this.kernel.sumRows(HIDDEN_GRADIENTS, ZEROS, TRANSPOSED, deltaList.address, deltaList.endAddress, FIRST_BYTES);
  }

  private backwardFirstLayer(): void {
    const { gradients, firstDeltas, hiddenGradients } = this;
    const { hidden, tableInputs, boardInputs, rowsStart } = this.network;
    firstDeltas.fill(0);
    for (let pair = 0; pair < hidden.count; pair++) {
      const unit = hidden.rows[2 * pair];
      firstDeltas[unit] = hiddenGradients[unit];
      gradients[net.FIRST_BIASES + unit] += hiddenGradients[unit];
    }
    this.addToRows(tableInputs, FIRST_DELTAS, rowsStart, FIRST_WIDTH);
    this.addToRows(boardInputs, FIRST_DELTAS, rowsStart, FIRST_WIDTH);
  }

  private addToRows({ address, endAddress }: Inputs, deltas: number, firstWeight: number, width: number): void {
    this.training.addToRows(GRADIENTS + firstWeight * FLOAT_BYTES, deltas, address, endAddress, width * FLOAT_BYTES);
  }

  private floats(address: number, length: number): Float32Array {
    return new Float32Array(this.kernel.memory.buffer, address, length);
  }

  private transpose(): void {
    const { weights } = this.network;
    for (let row = 0; row < HEADS * SECOND_WIDTH; row++) {
      const first = net.FIRST_HEAD + Math.floor(row / SECOND_WIDTH) * HEAD_SIZE + (row % SECOND_WIDTH);
      for (let unit = 0; unit < FIRST_WIDTH; unit++) {
        this.transposed[row * FIRST_WIDTH + unit] = weights[first + unit * SECOND_WIDTH];
      }
    }
  }
}
