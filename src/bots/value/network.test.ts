import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../random/seeded.ts';
import { presetRules } from '../../rules/options.ts';
import { randomDeal } from '../../rules/testing/arbitraries.ts';
import { viewOf } from '../../rules/view.ts';
import { setGame } from '../compact/convert.ts';
import { Game } from '../compact/game.ts';
import { Evaluator } from './evaluator.ts';
import { plainKernel, vectorKernel } from './kernel.ts';
import { BOARD_INPUTS, NETWORK_BYTES, Network, TABLE_INPUTS } from './network.ts';
import { WEIGHTS } from './weights.generated.ts';
import { packWeights, unpackNetwork } from './weights.ts';

function payoffsOverADeal(network) {
  const game = new Game();
  const evaluator = new Evaluator(game, network);
  const states = [...randomDeal({ rules: presetRules('classic', { hand: 12 }), players: 4, seed: 1 })];
  return states.slice(0, -1).map((deal) => {
    setGame(game, viewOf(deal, deal.turn));
    evaluator.beginTurn();
    return evaluator.payoff(game.board, false);
  });
}

describe('the network', () => {
  it('gives the same bits with and without WebAssembly', () => {
    const [fast, plain] = [vectorKernel, plainKernel].map((kernel) =>
      payoffsOverADeal(unpackNetwork(WEIGHTS, new Network(kernel(NETWORK_BYTES)))),
    );
    expect(new Set(fast).size).toBeGreaterThan(10);
    expect(plain).toEqual(fast);
  });

  it('has exactly the rows that the features claim', () => {
    const network = new Network();
    payoffsOverADeal(network);
    expect(network.tableInputs.nextRow).toBe(TABLE_INPUTS);
    expect(network.boardInputs.nextRow).toBe(TABLE_INPUTS + BOARD_INPUTS);
  });

  it('is stored in under 500 kB, to within a thousandth', () => {
    const random = seededRandom(1);
    const weights = new Network().weights.map(() => random(2001) / 1000 - 1);
    const stored = unpackNetwork(packWeights(weights)).weights;
    expect(stored.every((weight, index) => Math.abs(weight - weights[index]) < 0.001)).toBe(true);
    expect(WEIGHTS.length).toBeLessThan(499_000);
    expect(() => unpackNetwork(WEIGHTS.slice(65))).toThrow('another size');
  });
});
