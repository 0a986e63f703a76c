import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../random/seeded.ts';
import { LEVELS } from '../record/players.ts';
import { firstDeal } from '../rules/dealing.ts';
import { shuffledDeck } from '../rules/deck.ts';
import { presetRules } from '../rules/options.ts';
import { applyMoves } from '../rules/play.ts';
import { anyTable, randomDeal, redealUnseen } from '../rules/testing/arbitraries.ts';
import { viewOf } from '../rules/view.ts';
import { loadBot } from './levels.ts';
import { EXPERT, planner } from './planner.ts';
import { playDeal } from './play-deal.ts';
import { findWayOut } from './search/way-out.ts';
import { loadNetwork } from './value/weights.ts';

/** The expert with every kind of search, but less of each. */
const quickExpert = planner(await loadNetwork(), { ...EXPERT, width: 2, lookAheadTurns: 40, endingBoards: 2000 });

/** A few states of a randomly played deal, at the start of a turn or in the middle of one. */
function someStates(table) {
  return [...randomDeal(table)].filter((deal, index) => deal.turn !== null && index % 11 === table.seed % 11);
}

describe.each(LEVELS)('%s', async (level) => {
  const bot = await loadBot(level);

  it('finishes the turn legally from any point, under any rules', () => {
    const property = fc.property(anyTable, (table) => {
      for (const deal of someStates(table)) {
        const moves = bot(viewOf(deal, deal.turn), { random: seededRandom(table.seed), thinkMs: 1 });
        const after = applyMoves(deal, moves);
        expect(after.turns).toHaveLength(deal.turns.length + 1);
        expect(after.moves).toEqual([]);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 50 });
  });

  it('plays the same turn when the unseen cards are dealt again', () => {
    const property = fc.property(anyTable, (table) => {
      const turnIn = (deal) =>
        (level === 'expert' ? quickExpert : bot)(viewOf(deal, deal.turn), { random: seededRandom(table.seed) });
      const states = someStates(table).filter((_, index) => index % 3 === 0);
      const turns = states.map(turnIn);
      // In reverse, so that anything remembered from an earlier turn would show too.
      const again = states.toReversed().map((deal) => turnIn(redealUnseen(deal, deal.turn, seededRandom(5))));
      expect(again.reverse()).toEqual(turns);
    });
    fc.assert(property, { seed: 5, numRuns: 20 });
  });
});

describe.each(['strong', 'expert'])('%s', async (level) => {
  const bot = await loadBot(level);

  it('goes out whenever it can', () => {
    let chances = 0;
    const property = fc.property(anyTable, (table) => {
      for (const deal of someStates(table).filter((state) => findWayOut(viewOf(state, state.turn)))) {
        const moves = bot(viewOf(deal, deal.turn), { random: seededRandom(0), thinkMs: 1 });
        expect(applyMoves(deal, moves).hands[deal.turn]).toEqual([]);
        chances++;
      }
    });
    fc.assert(property, { seed: 6, numRuns: 60 });
    expect(chances).toBeGreaterThan(30);
  });
});

it("does not stall: three in four deals between four of the expert's kind end with a player going out", async () => {
  const bots = Array(4).fill(planner(await loadNetwork(), { ...EXPERT, width: 2, lookAheadTurns: 0 }));
  const rules = presetRules('classic');
  const random = seededRandom(7);
  const play = () => playDeal(firstDeal(rules, 4, shuffledDeck(rules, random)), bots, random);
  const endings = Array.from({ length: 100 }, () => play().result.ending);
  expect(endings.filter((ending) => ending === 'out').length).toBeGreaterThan(75);
});
