import type { Inputs } from '../src/bots/value/inputs.ts';
import { FLOAT_BYTES, PAIR_BYTES, VECTOR_BYTES, VECTORS, vectorKernel } from '../src/bots/value/kernel.ts';
import * as net from '../src/bots/value/network.ts';
import * as wasm from '../src/bots/value/wasm.ts';
import type { Random } from '../src/rules/deck.ts';

const { FIRST_WIDTH, SECOND_WIDTH, WEIGHT_COUNT } = net;
const GRADIENTS = net.NETWORK_BYTES;
const FIRST_ERRORS = GRADIENTS + WEIGHT_COUNT * FLOAT_BYTES;
const SECOND_ERRORS = FIRST_ERRORS + FIRST_WIDTH * FLOAT_BYTES;
const BYTES = SECOND_ERRORS + SECOND_WIDTH * FLOAT_BYTES;

const MOMENTUM = 0.9;
const SQUARE_MOMENTUM = 0.998;
const WEIGHT_DECAY = 0.02;
/** Keeps the steps of rarely seen inputs small. */
const DAMPING = 0.02;
/** In a match the chance of the deal is only a by-product. */
const SIDE_OUTPUT_WEIGHT = 0.3;

/** The reverse of the network's inner loop: gradients[row] += value × errors, for each pair of a list. */
function spreadSource(): wasm.FunctionSource {
  const { add, addFour, forRange, get, loadFour, multiply, multiplyFour, set, storeFour } = wasm;
  const [errors, gradients, list, listEnd, rowBytes, column, pair, row, value, lanes] = Array(10).keys();
  const body = forRange(column, wasm.constant(0), get(rowBytes), VECTORS.length * VECTOR_BYTES, [
    ...VECTORS.map((lane) => set(lanes + lane, loadFour(add(get(errors), get(column)), lane * VECTOR_BYTES))),
    forRange(pair, get(list), get(listEnd), PAIR_BYTES, [
      set(row, add(add(get(gradients), get(column)), multiply(wasm.loadInteger(get(pair)), get(rowBytes)))),
      set(value, wasm.loadSpread(get(pair), FLOAT_BYTES)),
      ...VECTORS.map((lane) => {
        const offset = lane * VECTOR_BYTES;
        const sum = addFour(loadFour(get(row), offset), multiplyFour(get(value), get(lanes + lane)));
        return storeFour(get(row), offset, sum);
      }),
    ]),
  ]);
  return { parameters: 5, integers: 3, vectors: 1 + VECTORS.length, body };
}

/** A network, and Adam to fit it. */
export class Learner {
  private readonly kernel = vectorKernel(BYTES);
  readonly network = new net.Network(this.kernel);
  private readonly spread = wasm.compile(spreadSource(), this.kernel.memory);
  private readonly gradients = new Float32Array(this.kernel.memory.buffer, GRADIENTS, WEIGHT_COUNT);
  private readonly firstErrors = new Float32Array(this.kernel.memory.buffer, FIRST_ERRORS, FIRST_WIDTH);
  private readonly secondErrors = new Float32Array(this.kernel.memory.buffer, SECOND_ERRORS, SECOND_WIDTH);
  // Doubles, because decaying singles would soon be subnormal, which is slow.
  private readonly means = new Float64Array(WEIGHT_COUNT);
  private readonly squares = new Float64Array(WEIGHT_COUNT);
  private steps = 0;

  constructor(random: Random) {
    const { weights } = this.network;
    const fill = (from: number, to: number, size: number): void => {
      for (let index = from; index < to; index++) weights[index] = (random(2001) / 1000 - 1) * size;
    };
    fill(0, net.FIRST_BIASES, 0.04);
    fill(net.SECOND_WEIGHTS, net.SECOND_BIASES, 0.2);
    fill(net.OUTPUT_WEIGHTS, net.OUTPUT_BIASES, 0.2);
    weights.fill(0.1, net.SECOND_BIASES, net.OUTPUT_WEIGHTS);
  }

  /** Adds the gradient for the example in the network's input lists. `payoff` is NaN outside a match. */
  study(dealShare: number, payoff: number): void {
    const { network, gradients, firstErrors, secondErrors } = this;
    const { weights, hidden } = network;
    network.runTable();
    network.runBoard();
    secondErrors.fill(0);
    const isMatch = !Number.isNaN(payoff);
    const dealError = net.logistic(network.output(net.DEAL_OUTPUT)) - dealShare;
    this.studyOutput(net.DEAL_OUTPUT, isMatch ? SIDE_OUTPUT_WEIGHT * dealError : dealError);
    if (isMatch) this.studyOutput(net.MATCH_OUTPUT, network.output(net.MATCH_OUTPUT) - payoff);

    for (let unit = 0; unit < SECOND_WIDTH; unit++) gradients[net.SECOND_BIASES + unit] += secondErrors[unit];
    firstErrors.fill(0);
    for (let pair = 0; pair < hidden.count; pair++) {
      const unit = hidden.rows[2 * pair];
      const row = net.SECOND_WEIGHTS + unit * SECOND_WIDTH;
      let error = 0;
      for (let next = 0; next < SECOND_WIDTH; next++) error += weights[row + next] * secondErrors[next];
      firstErrors[unit] = error;
      gradients[net.FIRST_BIASES + unit] += error;
    }
    this.spreadOver(hidden, SECOND_ERRORS, net.SECOND_WEIGHTS, SECOND_WIDTH);
    this.spreadOver(network.tableInputs, FIRST_ERRORS, 0, FIRST_WIDTH);
    this.spreadOver(network.boardInputs, FIRST_ERRORS, 0, FIRST_WIDTH);
  }

  /** Moves the weights against the gradient gathered since the last step. */
  step(rate: number): void {
    const { gradients, means, squares } = this;
    const { weights } = this.network;
    const size = rate * Math.sqrt(1 - SQUARE_MOMENTUM ** ++this.steps);
    const kept = 1 - rate * WEIGHT_DECAY;
    for (let index = 0; index < WEIGHT_COUNT; index++) {
      const gradient = gradients[index] + 1e-20;
      const mean = MOMENTUM * means[index] + (1 - MOMENTUM) * gradient;
      const square = SQUARE_MOMENTUM * squares[index] + (1 - SQUARE_MOMENTUM) * gradient * gradient;
      means[index] = mean;
      squares[index] = square;
      weights[index] = weights[index] * kept - (size * mean) / (Math.sqrt(square) + DAMPING);
    }
    gradients.fill(0);
  }

  private studyOutput(output: number, error: number): void {
    const { weights, secondSums } = this.network;
    const first = net.OUTPUT_WEIGHTS + output * SECOND_WIDTH;
    this.gradients[net.OUTPUT_BIASES + output] += error;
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
