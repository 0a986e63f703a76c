import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { presetRules } from './options.ts';
import { handValue, matchWinners, scoreDeal, settle } from './scoring.ts';
import { anyTable, randomDeal } from './testing/arbitraries.ts';

describe('scoring', () => {
  it.each([
    ['cards', 24],
    ['courts', 26],
    ['pips', 57],
    ['pips-king-10', 51],
    ['chips', 6],
  ])('values a King, a joker, a Queen, a Jack, a 7 and an Ace under %s at %i', (scoring, value) => {
    expect(handValue(presetRules('classic', { scoring }), ['KS', '*', 'QH', 'JD', '7C', 'AS'])).toBe(value);
  });

  it('charges the winner of an impasse too, but only losers pay into the pot, a King 11', () => {
    const { result, pot } = settle(presetRules('classic', { pot: 5 }), { scores: [3, 4], pot: 10 }, [
      ['2S'],
      ['KS', '3H'],
    ]);
    expect(result).toMatchObject({ ending: 'impasse', winners: [0], paid: [0, 12], scores: [4, 15] });
    expect(pot).toBe(22);
  });

  it('splits chips between joint winners and leaves the rest in the pot', () => {
    const { result, pot } = settle(presetRules('chips'), { scores: [0, 0, 9], pot: 5 }, [['2S'], ['KS'], ['3H', '4H']]);
    expect(result.scores).toEqual([3, 3, 9]);
    expect(pot).toBe(1);
  });

  it.each([
    ['classic', [24, 3, 3], []],
    ['classic', [25, 3, 3], [1, 2]],
    ['chips', [100, 3, 99], [0]],
    ['bicycle', [0, 3, 1], [2]],
  ])('under %s, totals of %j and a deal won by the third seat give the match to %j', (preset, scores, winners) => {
    expect(matchWinners(presetRules(preset), { scores, winners: [2] }, 1)).toEqual(winners);
  });

  it('scores a deal from its hands alone as the engine does, under any rules', () => {
    const property = fc.property(anyTable, (table) => {
      const deal = [...randomDeal(table)].at(-1);
      const passes = deal.turns.filter(({ moves }) => moves[0].kind === 'end').length;
      const { scores, pot, result, winners } = deal;
      expect(scoreDeal(deal.rules, 1, deal.before, deal.hands, passes)).toEqual({ scores, pot, result, winners });
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
