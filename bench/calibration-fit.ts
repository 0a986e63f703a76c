import { logistic } from '../src/bots/value/logistic.ts';
import { dot } from '../src/coach/review/chance.ts';

export interface Sample {
  readonly inputs: readonly number[];
  /** The share of the win, from 0 to 1. */
  readonly won: number;
}

const NEWTON_STEPS = 12;

/** Gauss-Jordan elimination of rows that each end in their right-hand side. The matrix is positive definite. */
function solve(rows: number[][]): number[] {
  for (const [pivot, lead] of rows.entries()) {
    for (const row of rows.filter((each) => each !== lead)) {
      const factor = row[pivot] / lead[pivot];
      for (const column of row.keys()) row[column] -= factor * lead[column];
    }
  }
  return rows.map((row, index) => row[rows.length] / row[index]);
}

/** Logistic regression by Newton's method. `pull` draws the weights towards 0, so that a few deals cannot run away with them. */
export function fitWeights(samples: readonly Sample[], pull: number): number[] {
  const size = samples[0].inputs.length;
  let weights = Array<number>(size).fill(0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const rows = weights.map((weight, row) => [
      ...weights.map((_, column) => (row === column ? pull : 0)),
      -pull * weight,
    ]);
    for (const { inputs, won } of samples) {
      const chance = logistic(dot(weights, inputs));
      for (let row = 0; row < size; row++) {
        const curve = chance * (1 - chance) * inputs[row];
        for (let column = 0; column < size; column++) rows[row][column] += curve * inputs[column];
        rows[row][size] += (won - chance) * inputs[row];
      }
    }
    const change = solve(rows);
    weights = weights.map((weight, index) => weight + change[index]);
  }
  return weights.map((weight) => Number(weight.toFixed(3)));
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
