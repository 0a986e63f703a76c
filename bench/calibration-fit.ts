import { type Fit, fittedChance } from '../src/coach/chance.ts';
import type { Trail } from './calibration-games.ts';

const SWEEPS = 100;
/** Far from the answer, a whole Newton step overshoots and never comes back. */
const LONGEST_STEP = 0.1;
/** Pulls the weights gently towards the judge's own opinion, so that a small sample cannot run away with them. */
const PULL = 10;

/** Logistic regression, by a Newton step on each weight in turn. */
export function fitTrails(trails: readonly Trail[]): Fit {
  const samples = trails.flatMap(({ inputs, won }) => inputs.map((input) => ({ input, won })));
  const prior = samples[0].input.map((_, index) => Number(index === 0));
  const weights = [...prior];
  for (let step = 0; step < SWEEPS * weights.length; step++) {
    const index = step % weights.length;
    let slope = PULL * (prior[index] - weights[index]);
    let curve = PULL;
    for (const { input, won } of samples) {
      const chance = fittedChance(weights, input);
      slope += (won - chance) * input[index];
      curve += chance * (1 - chance) * input[index] ** 2;
    }
    weights[index] += Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, slope / curve));
  }
  const pure = trails.filter(({ isPure }) => isPure);
  const rounded = (value: number): number => Number(value.toFixed(3));
  return { par: rounded(pure.reduce((sum, { won }) => sum + won, 0) / pure.length), weights: weights.map(rounded) };
}

export interface Prediction {
  readonly chance: number;
  readonly won: number;
}

export interface Tenth {
  readonly predictions: number;
  readonly predicted: number;
  readonly happened: number;
  /** Half the 95% interval of `happened - predicted`. Predictions in one deal share a fate, so it counts by deal. */
  readonly margin: number;
}

export function predictionsOf({ weights }: Fit, trails: readonly Trail[]): Prediction[] {
  return trails.flatMap(({ inputs, won }) => inputs.map((input) => ({ chance: fittedChance(weights, input), won })));
}

/** How often the predictions in each tenth came true, from the predictions of each deal. */
export function tenthsOf(deals: readonly (readonly Prediction[])[]): Tenth[] {
  const sum = <Item>(items: readonly Item[], read: (item: Item) => number): number =>
    items.reduce((total, item) => total + read(item), 0);
  return Array.from({ length: 10 }, (_, tenth) => {
    const byDeal = deals.map((deal) => deal.filter(({ chance }) => Math.min(9, Math.floor(10 * chance)) === tenth));
    const all = byDeal.flat();
    const predicted = sum(all, ({ chance }) => chance) / all.length;
    const happened = sum(all, ({ won }) => won) / all.length;
    const spread = sum(byDeal, (deal) => sum(deal, ({ chance, won }) => won - chance - (happened - predicted)) ** 2);
    return { predictions: all.length, predicted, happened, margin: (1.96 * Math.sqrt(spread)) / all.length };
  });
}
