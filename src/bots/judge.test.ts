import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../random/seeded.ts';
import { printMove } from '../record/notation.ts';
import { firstDeal } from '../rules/dealing.ts';
import { shuffledDeck } from '../rules/deck.ts';
import { presetRules } from '../rules/options.ts';
import { EMPTY_PILES } from '../rules/piles.ts';
import { applyMoves } from '../rules/play.ts';
import { anyTable, randomDeal } from '../rules/testing/arbitraries.ts';
import { viewOf } from '../rules/view.ts';
import { loadJudge } from './judge.ts';

const judge = await loadJudge();

describe('the judge', () => {
  it('lists legal turns, best first, and rates each as it listed it', () => {
    const property = fc.property(anyTable, (table) => {
      const deal = [...randomDeal(table)].slice(0, 12).findLast(({ turn }) => turn !== null);
      const view = viewOf(deal, deal.turn);
      const turns = judge.turns(view, 5);
      expect(turns.length).toBeGreaterThan(0);
      for (const turn of turns) {
        expect(applyMoves(deal, turn.moves).hands[deal.turn].length === 0).toBe(turn.goesOut);
        expect(judge.rate(view, turn.moves)).toEqual(turn);
      }
      const values = turns.filter(({ goesOut }) => !goesOut).map(({ value }) => value);
      expect(values).toEqual(values.toSorted((left, right) => right - left));
    });
    fc.assert(property, { seed: 8, numRuns: 60 });
  });

  it('does not keep a King that would lose the match when an opponent is about to go out', () => {
    const rules = presetRules('classic');
    const view = {
      ...viewOf(firstDeal(rules, 4, shuffledDeck(rules, seededRandom(1))), 0),
      hand: ['KS', '3H', '3D', '9C'],
      piles: { ...EMPTY_PILES, N: ['6H'], E: ['6D'], S: ['JS'], W: ['JC'] },
      handSizes: [4, 1, 1, 2],
      stock: 40,
      scores: [15, 17, 17, 17],
    };
    expect(judge.turns(view)[0].moves.map(printMove)).toEqual(['KS>NE', 'end']);
  });
});
