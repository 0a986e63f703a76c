import { expect, test } from 'vitest';
import { logistic } from '../src/bots/value/logistic.ts';
import { dot } from '../src/coach/review/chance.ts';
import { seededRandom } from '../src/random/seeded.ts';
import { fitWeights, tenthsOf } from './calibration-fit.ts';

const TRUTH = [0.5, 1];
const random = seededRandom(1);
const samples = Array.from({ length: 40_000 }, () => {
  const inputs = [random(1400) / 100 - 9, 1];
  return { inputs, won: Number(random(1000) < 1000 * logistic(dot(TRUTH, inputs))) };
});

function widestGap(weights) {
  const tenths = tenthsOf(samples.map(({ inputs, won }) => [{ chance: logistic(dot(weights, inputs)), won }]));
  return Math.max(...tenths.map(({ happened, predicted }) => Math.abs(happened - predicted)));
}

test('the fit finds the weights behind the results', () => {
  const weights = fitWeights(samples, 1);
  expect(weights).toEqual(TRUTH.map((weight) => expect.closeTo(weight, 1)));
  expect(widestGap(weights)).toBeLessThan(0.05);
});

test('the measure exposes chances that are not calibrated', () => {
  expect(widestGap([1, 0])).toBeGreaterThan(0.2);
});
