import { expect, it } from 'vitest';
import { fastRandom } from '../src/bots/compact/fast-random.ts';
import { logistic } from '../src/bots/value/logistic.ts';
import * as net from '../src/bots/value/network.ts';
import { Learner, randomNetwork } from './learner.ts';

const NUDGE = 0.001;

function learnerWithExample() {
  const learner = new Learner(randomNetwork(fastRandom(1)));
  learner.network.tableInputs.push(3, 1);
  learner.network.boardInputs.push(500, 4);
  return learner;
}

/** The cross-entropy of a deal that was won. */
function loss(network) {
  network.runTable();
  network.runBoard();
  return -Math.log(logistic(network.output(net.DEAL_OUTPUT)));
}

it.each([
  ['a table row', net.INPUT_ROWS + 3 * net.FIRST_WIDTH],
  ['a board row', net.INPUT_ROWS + 500 * net.FIRST_WIDTH],
  ['the first biases', net.FIRST_BIASES],
  ['the second layer', net.FIRST_HEAD],
  ['the output', net.FIRST_HEAD + net.SECOND_BIASES],
])('has the gradient that nudging the weights shows, in %s', (_, first) => {
  const learner = learnerWithExample();
  const { network, gradients } = learner;
  learner.accumulateGradient(1, Number.NaN);
  const errors = Array.from({ length: 128 }, (_, offset) => {
    const weight = network.weights[first + offset];
    const [up, down] = [NUDGE, -NUDGE].map((nudge) => {
      network.weights[first + offset] = weight + nudge;
      return loss(network);
    });
    network.weights[first + offset] = weight;
    return Math.abs((up - down) / (2 * NUDGE) - gradients[first + offset]);
  });
  const largest = Math.max(...gradients.subarray(first, first + 128).map(Math.abs));
  // A nudge may switch a unit on or off, so a few may differ.
  expect(errors.filter((error) => error < largest / 50).length).toBeGreaterThan(120);
});

it('lowers the loss with a step, and clears the gradient', () => {
  const learner = learnerWithExample();
  const before = loss(learner.network);
  learner.accumulateGradient(1, Number.NaN);
  learner.step(0.01);
  expect(loss(learner.network)).toBeLessThan(before);
  expect(learner.gradients.every((gradient) => Math.abs(gradient) < 1e-9)).toBe(true);
});
