import { compareBots } from '../src/arena/local.ts';
import { playDeal } from '../src/bots/play-deal.ts';
import type { ByTable, Estimate, LengthCase, TipName } from '../src/coach/strategy.ts';
import { seededRandom } from '../src/random/seeded.ts';
import { firstDeal, nextDeal } from '../src/rules/dealing.ts';
import { shuffledDeck } from '../src/rules/deck.ts';
import { type Options, presetRules, type Rules } from '../src/rules/options.ts';
import type { Deal } from '../src/rules/state.ts';
import { type Habits, PLAIN, playerWith } from './strategy-player.ts';

export interface Effort {
  readonly deals: number;
  readonly matches: number;
  readonly seed: number;
}

/** For each tip, the habits of a player who ignores it, and the one change that follows it. */
export const TIPS: Record<TipName, { readonly ignoring: Habits; readonly change: Partial<Habits> }> = {
  'piles-first': { ignoring: { ...PLAIN, first: 'spaces' }, change: { first: 'piles' } },
  'kings-early': { ignoring: { ...PLAIN, kings: 'keep' }, change: { kings: 'play' } },
  'fill-low': { ignoring: PLAIN, change: { fill: 'low' } },
  'never-hold': { ignoring: { ...PLAIN, keep: 'all' }, change: { keep: 'none' } },
  // Among players who keep everything, nobody is ever nearly out.
  hurry: { ignoring: { ...PLAIN, keep: 'reserved' }, change: { hurry: true } },
  count: { ignoring: PLAIN, change: { fill: 'counted' } },
  save: { ignoring: PLAIN, change: { keep: 'reserved' } },
};

const LENGTH_CASES: Record<LengthCase, { readonly players: number; readonly options: Partial<Options> }> = {
  two: { players: 2, options: {} },
  'two-draw-last': { players: 2, options: { draw: 'end' } },
  'two-draw-two': { players: 2, options: { 'draw-count': 2 } },
  three: { players: 3, options: {} },
  four: { players: 4, options: {} },
  'four-draw-last': { players: 4, options: { draw: 'end' } },
  'four-draw-two': { players: 4, options: { 'draw-count': 2 } },
  six: { players: 6, options: {} },
};

const Z_95 = 1.96;

function meanOf(samples: readonly number[]): Estimate {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const variance = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0) / (samples.length - 1);
  return { mean, margin: Z_95 * Math.sqrt(variance / samples.length) };
}

async function atEachTable(
  { deals, matches }: Effort,
  measure: (rules: Rules, players: number, games: number) => Promise<Estimate> | Estimate,
): Promise<ByTable> {
  const [single, match] = [presetRules('bicycle'), presetRules('classic')];
  return {
    deals: { 2: await measure(single, 2, deals), 4: await measure(single, 4, deals) },
    matches: { 2: await measure(match, 2, matches), 4: await measure(match, 4, matches) },
  };
}

/** The share of wins of one player who follows the tip, at a table of players who do not. */
export function testTip(name: TipName, effort: Effort): Promise<ByTable> {
  const { ignoring, change } = TIPS[name];
  return atEachTable(effort, async (rules, players, games) => {
    const bots = Array.from({ length: players }, (_, seat) => playerWith({ ...ignoring, ...(seat === 0 && change) }));
    const [{ share, interval }] = await compareBots({ bots, rules, games, seed: effort.seed });
    return { mean: share, margin: Math.max(share - interval[0], interval[1] - share) };
  });
}

/** Averages something over the last deals of matches between plain players. The arena would rotate the seats. */
function average(rules: Rules, players: number, games: number, seed: number, read: (last: Deal) => number): Estimate {
  const random = seededRandom(seed);
  const bots = Array.from({ length: players }, () => playerWith(PLAIN));
  const samples = Array.from({ length: games }, () => {
    let deal = playDeal(firstDeal(rules, players, shuffledDeck(rules, random)), bots, random);
    while (deal.phase !== 'match-over') deal = playDeal(nextDeal(deal, shuffledDeck(rules, random)), bots, random);
    return read(deal);
  });
  return meanOf(samples);
}

/** The share of wins of the seat that leads the first deal. */
export function testLead(effort: Effort): Promise<ByTable> {
  const leadersShare = ({ winners }: Deal): number => Number(winners.includes(0)) / winners.length;
  return atEachTable(effort, (rules, players, games) => average(rules, players, games, effort.seed, leadersShare));
}

/** Everybody's turns in a deal. */
export function testLength(name: LengthCase, { deals, seed }: Effort): Estimate {
  const { players, options } = LENGTH_CASES[name];
  return average(presetRules('bicycle', options), players, deals, seed, ({ turns }) => turns.length);
}
