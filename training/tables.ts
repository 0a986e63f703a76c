import type { Network } from '../src/bots/value/network.ts';
import type { Random } from '../src/rules/deck.ts';
import { presetRules, type Rules } from '../src/rules/options.ts';
import { pick } from './pick.ts';
import { pickVariant } from './variants.ts';

/** A frozen network, and the payoff that it gives up to be rid of a card. */
export interface Rival {
  readonly network: Network;
  readonly impatience: number;
}

/** Who plays a seat: the network in training, a frozen one, or one of the simple styles in `opponents.ts`. */
export type Player = 'learner' | Rival | 'greedy' | 'careless' | 'hoarder';

export interface Table {
  readonly rules: Rules;
  readonly seats: readonly Player[];
  readonly scores: readonly number[];
  /** How many more deals the match may have after this one. */
  readonly dealsLeft: number;
}

export type TablePicker = (random: Random) => Table;

const SINGLE_DEAL = presetRules('bicycle');
const MATCH = presetRules('classic');

/**
 * How many tables in a hundred have each size and company. A deal among greedy players is short, above all at a
 * large table, so about four turns in five are played between two.
 */
// biome-ignore format: a table
const COMPANIES = [
  [24, [2, 'learner']], [17, [2, 'rivals']], [9, [2, 'greedy']], [4, [2, 'mixed']],
  [7, [3, 'greedy']], [1, [3, 'learner']], [1, [3, 'mixed']],
  [27, [4, 'greedy']], [3, [4, 'learner']], [3, [4, 'mixed']],
  [1, [5, 'greedy']], [2, [6, 'greedy']],
] as const;

/** A rival in a hurry stands for a person who holds back some cards, but fewer than would pay. */
const HURRIES = [0.01, 0.03, 0.06];

function pickStranger(random: Random, rival: Rival): Player {
  const hurried = { network: rival.network, impatience: HURRIES[random(HURRIES.length)] };
  // biome-ignore format: a table
  return pick<Player>(random, [[20, 'careless'], [20, 'hoarder'], [10, 'greedy'], [40, hurried]], 'learner');
}

function pickRules(random: Random, players: number): Rules {
  const isMatch = random(100) < (players === 2 ? 30 : 50);
  if (random(100) < (isMatch ? 40 : 82)) return isMatch ? MATCH : SINGLE_DEAL;
  return pickVariant(random, players, isMatch);
}

/** Tables of every size, option and state of a match, against the learner itself, the rivals and simple styles. */
export function leagueTables(rivals: readonly Rival[]): TablePicker {
  return (random) => {
    const [players, company] = pick<(typeof COMPANIES)[number][1] | readonly [6, 'mixed']>(random, COMPANIES, [
      6,
      'mixed',
    ]);
    const rules = pickRules(random, players);
    const furthest = Math.min(rules.target, random(Math.ceil(rules.target * 1.4) + 1));
    const scores = Array.from({ length: players }, () => (furthest > 0 ? random(furthest) : 0));
    const opponents = Array.from({ length: players - 1 }, (): Player => {
      const rival = rivals[random(rivals.length)];
      return company === 'rivals' ? rival : company === 'mixed' ? pickStranger(random, rival) : company;
    });
    const dealsLeft = rules.deals > 0 ? random(rules.deals) : Number.POSITIVE_INFINITY;
    return { rules, seats: ['learner', ...opponents], scores, dealsLeft };
  };
}

/** Single deals against one opponent alone, in which to find its weaknesses. */
export function attackTables(target: Player): TablePicker {
  return () => ({ rules: SINGLE_DEAL, seats: ['learner', target], scores: [0, 0], dealsLeft: 0 });
}
