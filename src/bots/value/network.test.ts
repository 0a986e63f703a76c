import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../random/seeded.ts';
import { presetRules } from '../../rules/options.ts';
import { randomDeal } from '../../rules/testing/arbitraries.ts';
import { viewOf } from '../../rules/view.ts';
import { setGame } from '../compact/convert.ts';
import { Game } from '../compact/game.ts';
import { LAYOUT } from './blocks.ts';
import { Evaluator } from './evaluator.ts';
import { plainKernel, vectorKernel } from './kernel.ts';
import { Layout } from './layout.ts';
import { NETWORK_BYTES, Network } from './network.ts';
import { WEIGHTS } from './weights.generated.ts';
import { packWeights, unpackNetwork } from './weights.ts';

function payoffsOverADeal(network, players = 4) {
  const game = new Game();
  const evaluator = new Evaluator(game, network);
  const states = [...randomDeal({ rules: presetRules('classic', { hand: 12 }), players, seed: 1 })];
  return states.slice(0, -1).map((deal) => {
    setGame(game, viewOf(deal, deal.turn));
    evaluator.beginTurn();
    return evaluator.payoff(game.board, false);
  });
}

describe('the network', () => {
  it.each([2, 4])('gives the same bits with and without WebAssembly, for %i players', (players) => {
    const [fast, plain] = [vectorKernel, plainKernel].map((kernel) =>
      payoffsOverADeal(unpackNetwork(WEIGHTS, new Network(kernel(NETWORK_BYTES))), players),
    );
    expect(new Set(fast).size).toBeGreaterThan(10);
    expect(plain).toEqual(fast);
  });

  it('is stored in under 400 kB, to within a fiftieth of its largest weights', () => {
    const random = seededRandom(1);
    const weights = new Network().weights.map(() => random(2001) / 1000 - 1);
    const stored = unpackNetwork(packWeights(weights)).weights;
    expect(stored.every((weight, index) => Math.abs(weight - weights[index]) < 0.02)).toBe(true);
    expect(WEIGHTS.length).toBeLessThan(400_000);
  });

  it('refuses weights of another layout or size', () => {
    const stored = packWeights(new Network().weights);
    expect(() => unpackNetwork(stored.replace(LAYOUT.hash, '01234567'))).toThrow('another layout');
    expect(() => unpackNetwork(stored.slice(0, -33))).toThrow('another size');
  });
});

describe('a layout', () => {
  const layoutOf = (...groups) => {
    const layout = new Layout();
    return { blocks: groups.map((sizes, index) => layout.add(`group${index}`, sizes)), layout };
  };

  it('gives each block rows of its own', () => {
    expect(layoutOf({ hand: 3, stock: 2 }, { piles: 4 }).blocks).toEqual([
      { hand: { first: 0, size: 3 }, stock: { first: 3, size: 2 } },
      { piles: { first: 5, size: 4 } },
    ]);
  });

  it('has another hash when a block is renamed, resized or moved', () => {
    const variants = [
      { hand: 3, stock: 2 },
      { cards: 3, stock: 2 },
      { hand: 2, stock: 3 },
      { stock: 2, hand: 3 },
    ];
    expect(new Set(variants.map((sizes) => layoutOf(sizes).layout.hash)).size).toBe(4);
  });

  it('recognizes itself as it was before a group was added', () => {
    const { hash } = layoutOf({ hand: 3 }).layout;
    expect(layoutOf({ hand: 3 }, { piles: 4 }).layout.rowsByHash.get(hash)).toBe(3);
  });
});
