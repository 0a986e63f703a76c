import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../random/seeded.ts';
import { firstDeal } from '../../rules/dealing.ts';
import { shuffledDeck } from '../../rules/deck.ts';
import { PRESETS, presetRules } from '../../rules/options.ts';
import { applyMoves } from '../../rules/play.ts';
import { anyTable, randomDeal } from '../../rules/testing/arbitraries.ts';
import { viewOf } from '../../rules/view.ts';
import { casual } from '../casual.ts';
import { nearestSupported, supportsRules } from '../compact/support.ts';
import { loadJudge } from '../judge.ts';
import { loadBot } from '../levels.ts';
import { playDeal } from '../play-deal.ts';
import { findWayOut } from '../search/way-out.ts';
import { anySupportedTable } from '../testing/tables.ts';
import { confirmWayOut, searchWayOut } from './way-out.ts';

const [expert, judge] = await Promise.all([loadBot('expert'), loadJudge()]);

/** A value that the compact position has never heard of, of an option that is spent once the cards are dealt. */
const withUnknownRule = (view) => ({ ...view, rules: { ...view.rules, 'dealt-king': 'buried' } });
const fallback = (view, thinking) => expert(withUnknownRule(view), thinking);

it('supports every preset, and no value that it does not list', () => {
  expect(PRESETS.filter((preset) => !supportsRules(presetRules(preset)))).toEqual([]);
  const { rules } = withUnknownRule({ rules: presetRules('boxed') });
  expect(supportsRules(rules)).toBe(false);
  expect(nearestSupported(rules)).toEqual(presetRules('boxed', { 'dealt-king': 'open' }));
});

describe('under rules that the compact position does not know', () => {
  it('the bots and the judge finish the turn legally from any point', () => {
    const property = fc.property(anyTable, (table) => {
      const deal = [...randomDeal(table)].slice(0, 1 + (table.seed % 30)).findLast(({ turn }) => turn !== null);
      const view = withUnknownRule(viewOf(deal, deal.turn));
      const rated = judge.turns(view, 3);
      for (const moves of [expert(view, { random: seededRandom(1), thinkMs: 1 }), ...rated.map((turn) => turn.moves)]) {
        expect(applyMoves(deal, moves)).toMatchObject({ turns: { length: deal.turns.length + 1 }, moves: [] });
      }
      expect(rated.length).toBeGreaterThan(0);
      for (const { value } of rated) expect(value >= 0 && value <= 1).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it('the search over the engine goes out exactly when the fast search does', () => {
    const met = { yes: 0, no: 0 };
    const property = fc.property(anySupportedTable, (table) => {
      for (const deal of randomDeal({ ...table, rules: { ...table.rules, jokers: 0 } })) {
        if (deal.turn === null || deal.moves.length > 0 || deal.hands[deal.turn].length > 7) continue;
        const view = viewOf(deal, deal.turn);
        const moves = searchWayOut(view);
        expect(moves !== null).toBe(findWayOut(view) !== null);
        if (moves) expect(confirmWayOut(view, moves)).toEqual(moves);
        met[moves ? 'yes' : 'no']++;
      }
    });
    fc.assert(property, { seed: 2, numRuns: 40 });
    expect(Math.min(met.yes, met.no)).toBeGreaterThan(30);
  });

  it('a way out that the engine refuses is not taken', () => {
    const rules = presetRules('classic');
    const position = {
      rules,
      hand: ['5H'],
      piles: { ...firstDeal(rules, 2, shuffledDeck(rules, seededRandom(1))).piles, NE: [] },
    };
    expect(confirmWayOut(position, [{ kind: 'card', card: '5H', to: 'NE' }])).toBeNull();
  });

  it('the expert still beats casual', () => {
    const rules = presetRules('bicycle');
    const random = seededRandom(3);
    const deals = Array.from({ length: 20 }, (_, index) => firstDeal(rules, 2, shuffledDeck(rules, random), index % 2));
    const wins = deals.filter((deal) => playDeal(deal, [fallback, casual], random).winners.includes(0));
    expect(wins.length).toBeGreaterThanOrEqual(14);
  });
});
