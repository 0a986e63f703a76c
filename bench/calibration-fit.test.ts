import { expect, test } from 'vitest';
import { fittedChance } from '../src/coach/chance.ts';
import { seededRandom } from '../src/random/seeded.ts';
import { fitTrails, predictionsOf, tenthsOf } from './calibration-fit.ts';

const TRUTH = [0.5, 1];
const random = seededRandom(1);
const trails = Array.from({ length: 8000 }, () => {
  const input = [random(1400) / 100 - 9, 1];
  return { inputs: [input], won: Number(random(1000) < 1000 * fittedChance(TRUTH, input)), isPure: true };
});

function widestGap(fit) {
  const tenths = tenthsOf(trails.map((trail) => predictionsOf(fit, [trail])));
  return Math.max(...tenths.map(({ happened, predicted }) => Math.abs(happened - predicted)));
}

test('the fit finds the weights behind the results', () => {
  const fit = fitTrails(trails);
  expect(fit.weights).toEqual(TRUTH.map((weight) => expect.closeTo(weight, 1)));
  expect(widestGap(fit)).toBeLessThan(0.05);
});

test('the measure exposes chances that are not calibrated', () => {
  expect(widestGap({ weights: [1, 0] })).toBeGreaterThan(0.2);
});
