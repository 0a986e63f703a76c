import { Inputs, MAX_PAIRS } from '../src/bots/value/inputs.ts';
import { FLOAT_BYTES, PAIR_BYTES, vectorKernel } from '../src/bots/value/kernel.ts';
import * as net from '../src/bots/value/network.ts';
import { compile } from '../src/bots/value/wasm.ts';
import type { Random } from '../src/rules/deck.ts';
import { ADAM_SETTINGS, adamSource, spreadSource } from './kernels.ts';

const { FIRST_WIDTH, SECOND_WIDTH, WEIGHT_COUNT, HEADS, HEAD_SIZE } = net;
const WEIGHT_BYTES = WEIGHT_COUNT * FLOAT_BYTES;
const FIRST_BYTES = FIRST_WIDTH * FLOAT_BYTES;

// Byte addresses, after the network's own memory.
const GRADIENTS = net.NETWORK_BYTES;
const MEANS = GRADIENTS + WEIGHT_BYTES;
const SQUARES = MEANS + WEIGHT_BYTES;
const TRANSPOSED = SQUARES + WEIGHT_BYTES;
const ZEROS = TRANSPOSED + HEADS * SECOND_WIDTH * FIRST_BYTES;
const BLAME = ZEROS + FIRST_BYTES;
const FIRST_ERRORS = BLAME + FIRST_BYTES;
const SECOND_ERRORS = FIRST_ERRORS + FIRST_BYTES;
const ERROR_LIST = SECOND_ERRORS + SECOND_WIDTH * FLOAT_BYTES;
const SETTINGS = ERROR_LIST + MAX_PAIRS * PAIR_BYTES;

const MOMENTUM = 0.9;
const SQUARE_MOMENTUM = 0.998;
const WEIGHT_DECAY = 0.1;
/** Keeps the steps of rarely seen inputs small. */
const DAMPING = 0.02;
/** In a match the chance of the deal is only a by-product. */
const SIDE_OUTPUT_WEIGHT = 0.3;

/** A network, and Adam to fit it. */
export class Learner {
  private readonly kernel = vectorKernel(SETTINGS + ADAM_SETTINGS.length * FLOAT_BYTES);
  readonly network = new net.Network(this.kernel);
  private readonly spread = compile(spreadSource(), this.kernel.memory);
  private readonly adam = compile(adamSource(), this.kernel.memory);
  private readonly gradients = this.floats(GRADIENTS, WEIGHT_COUNT);
  /** The second layer's weights by its own units, so that the network's inner loop can carry errors back. */
  private readonly transposed = this.floats(TRANSPOSED, HEADS * SECOND_WIDTH * FIRST_WIDTH);
  private readonly blame = this.floats(BLAME, FIRST_WIDTH);
  private readonly firstErrors = this.floats(FIRST_ERRORS, FIRST_WIDTH);
  private readonly secondErrors = this.floats(SECOND_ERRORS, SECOND_WIDTH);
  private readonly errorList = new Inputs(this.kernel.memory.buffer, ERROR_LIST);
  private steps = 0;

  constructor(random: Random) {
    const { weights } = this.network;
    const fill = (from: number, to: number, size: number): void => {
      for (let index = from; index < to; index++) weights[index] = (random(2001) / 1000 - 1) * size;
    };
    fill(0, net.FIRST_BIASES, 0.04);
    const head = net.FIRST_HEAD;
    fill(head, head + net.OUTPUT_BIASES, 0.2);
    weights.fill(0.1, head + net.SECOND_BIASES, head + net.OUTPUT_WEIGHTS);
    // Heads that start alike ask the same of the first layer, and so learn from each other.
    for (let copy = 1; copy < HEADS; copy++) weights.copyWithin(head + copy * HEAD_SIZE, head, head + HEAD_SIZE);
    this.transpose();
  }

  /** Adds the gradient for the example in the network's input lists. `payoff` is NaN outside a match. */
  study(dealShare: number, payoff: number): void {
    const { network, gradients, firstErrors, secondErrors, errorList, blame } = this;
    const { hidden, head, headStart } = network;
    network.runTable();
    network.runBoard();
    secondErrors.fill(0);
    const isMatch = !Number.isNaN(payoff);
    const dealError = net.logistic(network.output(net.DEAL_OUTPUT)) - dealShare;
    this.studyOutput(net.DEAL_OUTPUT, isMatch ? SIDE_OUTPUT_WEIGHT * dealError : dealError);
    if (isMatch) this.studyOutput(net.MATCH_OUTPUT, network.output(net.MATCH_OUTPUT) - payoff);

    errorList.restart(head * SECOND_WIDTH);
    for (let unit = 0; unit < SECOND_WIDTH; unit++) {
      gradients[headStart + net.SECOND_BIASES + unit] += secondErrors[unit];
      errorList.amount(secondErrors[unit]);
    }
    this.kernel.sumRows(BLAME, ZEROS, TRANSPOSED, errorList.address, errorList.endAddress, FIRST_BYTES);
    firstErrors.fill(0);
    for (let pair = 0; pair < hidden.count; pair++) {
      const unit = hidden.rows[2 * pair];
      firstErrors[unit] = blame[unit];
      gradients[net.FIRST_BIASES + unit] += blame[unit];
    }
    this.spreadOver(hidden, SECOND_ERRORS, headStart, SECOND_WIDTH);
    this.spreadOver(network.tableInputs, FIRST_ERRORS, 0, FIRST_WIDTH);
    this.spreadOver(network.boardInputs, FIRST_ERRORS, 0, FIRST_WIDTH);
  }

  /** Moves the weights against the gradient gathered since the last step. */
  step(rate: number): void {
    const settings: Record<(typeof ADAM_SETTINGS)[number], number> = {
      momentum: MOMENTUM,
      gain: 1 - MOMENTUM,
      squareMomentum: SQUARE_MOMENTUM,
      squareGain: 1 - SQUARE_MOMENTUM,
      kept: 1 - rate * WEIGHT_DECAY,
      step: -rate * Math.sqrt(1 - SQUARE_MOMENTUM ** ++this.steps),
      damping: DAMPING,
      floor: 1e-12,
    };
    this.floats(SETTINGS, ADAM_SETTINGS.length).set(ADAM_SETTINGS.map((name) => settings[name]));
    this.adam(0, GRADIENTS, MEANS, SQUARES, WEIGHT_BYTES, SETTINGS);
    this.transpose();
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

  private studyOutput(output: number, error: number): void {
    const { weights, secondSums, headStart } = this.network;
    const first = headStart + net.OUTPUT_WEIGHTS + output * SECOND_WIDTH;
    this.gradients[headStart + net.OUTPUT_BIASES + output] += error;
    for (let unit = 0; unit < SECOND_WIDTH; unit++) {
      if (secondSums[unit] <= 0) continue;
      this.gradients[first + unit] += error * secondSums[unit];
      this.secondErrors[unit] += error * weights[first + unit];
    }
  }

  private spreadOver(list: Inputs, errors: number, firstWeight: number, width: number): void {
    this.spread(errors, GRADIENTS + firstWeight * FLOAT_BYTES, list.address, list.endAddress, width * FLOAT_BYTES);
  }
}
