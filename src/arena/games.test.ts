import { describe, expect, it } from 'vitest';
import { casual } from '../bots/casual.ts';
import { seededRandom } from '../random/seeded.ts';
import { END } from '../rules/moves.ts';
import { presetRules } from '../rules/options.ts';
import { compareBots } from './local.ts';
import { emptyTally, noteShare, noteThinking, standingOf, thinkingOf } from './tally.ts';

const rules = presetRules('bicycle');

describe('a contest', () => {
  it('gives every bot every seat of the same decks', async () => {
    const seen = [[], [], []];
    const bots = seen.map((hands) => (view) => {
      if (view.turns.length < 3) hands.push(`${view.seat} ${view.hand}`);
      return [END];
    });
    const standings = await compareBots({ bots, rules, games: 6, seed: 1 });
    expect(new Set(seen[0]).size).toBe(6);
    expect(seen[1].toSorted()).toEqual(seen[0].toSorted());
    expect(seen[2].toSorted()).toEqual(seen[0].toSorted());
    for (const { share } of standings) expect(share).toBeCloseTo(1 / 3);
  });

  it('plays exactly the games asked for, and credits the right bot', async () => {
    let games = 0;
    const passer = (view) => {
      if (view.turns.length < 2) games++;
      return [END];
    };
    const [loser, winner] = await compareBots({ bots: [passer, casual], rules, games: 7, seed: 1 });
    expect([games, loser.share, winner.share]).toEqual([7, 0, 1]);
    expect(loser.meanPenalty).toBeGreaterThan(winner.meanPenalty);
  });

  it.each([
    [[], 'must close with "end"'],
    [[END, END], 'The turn was already over'],
    [[{ kind: 'pile', from: 'NW', to: 'N' }], 'NW>N is illegal'],
  ])('stops at the answer %j', async (moves, message) => {
    const run = compareBots({ bots: [casual, () => moves], rules, games: 2, seed: 1 });
    await expect(run).rejects.toThrow(new RegExp(`^Bot 2 .*${message}`));
  });
});

describe('a tally', () => {
  it.each([0, 50])('covers the true share 95 times in 100, when %i%% of rounds repeat one result', (repeats) => {
    const random = seededRandom(1);
    const win = () => (random(10) < 7 ? 1 : 0);
    const covers = Array.from({ length: 1000 }, () => {
      const tally = emptyTally();
      for (let round = 0; round < 100; round++) noteShare(tally, random(100) < repeats ? 2 * win() : win() + win(), 2);
      const [low, high] = standingOf(tally).interval;
      return low < 0.7 && high > 0.7;
    });
    expect(Math.abs(covers.filter(Boolean).length - 950)).toBeLessThan(20);
  });

  it('finds the 99th percentile to within 5%', () => {
    const tally = emptyTally();
    for (let ms = 1; ms <= 1000; ms++) noteThinking(tally, ms / 10);
    noteThinking(tally, 5000);
    expect(Math.abs(thinkingOf(tally).p99 / 99 - 1)).toBeLessThan(0.051);
    expect(thinkingOf(tally).max).toBe(5000);
  });
});
