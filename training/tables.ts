import type { Network } from '../src/bots/value/network.ts';
import type { Random } from '../src/rules/deck.ts';
import { type CardValues, presetRules, type Rules } from '../src/rules/options.ts';
import { largestHand } from '../src/rules/setup.ts';

/** Picks an item with the chance of its weight, out of a hundred. */
function pick<const Item>(random: Random, choices: readonly (readonly [number, Item])[], otherwise: Item): Item {
  let roll = random(100);
  for (const [weight, item] of choices) {
    roll -= weight;
    if (roll < 0) return item;
  }
  return otherwise;
}

const FAMILY_SCALES: readonly CardValues[] = [
  '1/2/3/4/5/6/7/8/9/10/10/10/10',
  '15/2/3/4/5/6/7/8/9/10/10/10/10',
  '20/5/5/5/5/5/5/5/10/10/10/10/10',
];

/** Every option turns up. The numbers are chances in a hundred, and chips come with the boxed game's other rules. */
function pickVariant(random: Random, players: number, isMatch: boolean): Rules {
  const sometimes = <const Item>(chance: number, rare: Item, usual: Item): Item =>
    pick(random, [[chance, rare]], usual);
  // biome-ignore format: a table
  const scoring = pick<Rules['scoring']>(random, [[isMatch ? 20 : 4, 'chips'], [14, 'courts'], [7, 'pips'], [4, 'pips-king-10']], 'cards');
  const isBoxed = scoring === 'chips';
  const values = isBoxed ? 'none' : sometimes<CardValues>(10, FAMILY_SCALES[random(FAMILY_SCALES.length)], 'none');
  const usualTarget = values === 'none' && (scoring === 'cards' || scoring === 'courts') ? 25 : 100;
  // biome-ignore format: a table
  return presetRules('classic', {
    hand: Math.min(largestHand(players), pick(random, [[8, 4], [14, 3 + random(11)]], 7)),
    draw: pick(random, [[isBoxed ? 75 : 28, 'end'], [12, 'pass'], [10, 'until-able']], 'start'),
    'draw-count': sometimes(12, 2, 1),
    'dealt-king': pick(random, [[35, 'stay'], [10, 'replace']], 'open'),
    'drawn-king': sometimes(isBoxed ? 45 : 6, 'corner', 'keep'),
    'king-pile': sometimes(14, 'no', 'yes'),
    corners: sometimes(7, 'any', 'kings'),
    'corner-build': sometimes(12, 'suit', 'alternate'),
    'must-play': pick(random, [[isBoxed ? 80 : 8, 'kings'], [7, 'all']], 'none'),
    'fill-sides': sometimes(10, 'must', 'may'),
    jokers: sometimes(14, 2, 0),
    recycle: sometimes(8, 'yes', 'no'),
    scoring,
    'card-values': values,
    target: isMatch ? sometimes(25, 5 + random(4 * usualTarget), usualTarget) : 0,
    deals: isMatch ? sometimes(12, 2 + random(6), 0) : 0,
  });
}

/** A frozen network, and the payoff that it gives up to be rid of a card. */
export interface Rival {
  readonly network: Network;
  readonly impatience: number;
}

/** Who plays a seat: the network in training, a frozen one, or one of the simple styles in `self-play.ts`. */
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

type Company = readonly [players: number, opponents: 'learner' | 'rivals' | 'greedy' | 'mixed'];

/**
 * How many tables in a hundred have each size and company. The rest seat six strangers. A large greedy table teaches
 * only a few turns of one seat, so it takes many for the network to expect greedy opponents, as most people are.
 */
// biome-ignore format: a table
const COMPANIES: readonly (readonly [number, Company])[] = [
  [11, [2, 'learner']], [8, [2, 'rivals']], [7, [2, 'greedy']], [1, [2, 'mixed']],
  [8, [3, 'greedy']], [1, [3, 'learner']], [1, [3, 'mixed']],
  [46, [4, 'greedy']], [6, [4, 'learner']], [5, [4, 'rivals']], [1, [4, 'mixed']],
  [2, [5, 'greedy']], [2, [6, 'greedy']],
];

/** A rival in a hurry stands for a person who holds back some cards, but fewer than would pay. */
const HURRIES = [0.01, 0.03, 0.06];

function pickStranger(random: Random, rival: Rival | undefined): Player {
  const hurried = rival ? { ...rival, impatience: HURRIES[random(HURRIES.length)] } : 'greedy';
  // biome-ignore format: a table
  return pick<Player>(random, [[20, 'careless'], [20, 'hoarder'], [10, 'greedy'], [40, hurried]], 'learner');
}

/** In how many tables of a hundred stalling is forbidden. A person who switches it off mostly plays what fits. */
const NO_STALLING = { greedyOpponent: 55, otherwise: 12 };

function pickRules(random: Random, players: number, isGreedy: boolean): Rules {
  const isMatch = random(100) < (players === 2 ? 30 : 50);
  const isPlain = random(100) < (isMatch ? 40 : 82);
  const rules = isPlain ? (isMatch ? MATCH : SINGLE_DEAL) : pickVariant(random, players, isMatch);
  const forbids = random(100) < (players === 2 && isGreedy ? NO_STALLING.greedyOpponent : NO_STALLING.otherwise);
  return forbids ? { ...rules, stalling: 'no' } : rules;
}

/** Tables of every size, option and state of a match, against the learner itself, the rivals and simple styles. */
export function leagueTables(rivals: readonly Rival[]): TablePicker {
  return (random) => {
    const [players, company] = pick<Company>(random, COMPANIES, [6, 'mixed']);
    const rules = pickRules(random, players, company === 'greedy');
    const furthest = Math.min(rules.target, random(Math.ceil(rules.target * 1.4) + 1));
    const scores = Array.from({ length: players }, () => (furthest > 0 ? random(furthest) : 0));
    const opponents = Array.from({ length: players - 1 }, (): Player => {
      const rival = rivals.length > 0 ? rivals[random(rivals.length)] : undefined;
      if (company === 'rivals') return rival ?? 'learner';
      return company === 'mixed' ? pickStranger(random, rival) : company;
    });
    const dealsLeft = rules.deals > 0 ? random(rules.deals) : Number.POSITIVE_INFINITY;
    return { rules, seats: ['learner', ...opponents], scores, dealsLeft };
  };
}

/** Single deals against one opponent alone, in which to find its weaknesses. */
export function attackTables(target: Player): TablePicker {
  return () => ({ rules: SINGLE_DEAL, seats: ['learner', target], scores: [0, 0], dealsLeft: 0 });
}
