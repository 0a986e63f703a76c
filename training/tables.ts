import type { Random } from '../src/rules/deck.ts';
import { presetRules, type Rules } from '../src/rules/options.ts';
import { largestHand } from '../src/rules/setup.ts';

/** Who plays a seat: the network, or one of the simple styles in `opponents.ts`. */
export type Style = 'network' | 'greedy' | 'careless' | 'hoarder';

export interface Table {
  readonly rules: Rules;
  readonly styles: readonly Style[];
  readonly scores: readonly number[];
}

/** Picks an item with the chance of its weight, out of a hundred. */
function pick<const Item>(random: Random, choices: readonly (readonly [number, Item])[], otherwise: Item): Item {
  let roll = random(100);
  for (const [weight, item] of choices) {
    roll -= weight;
    if (roll < 0) return item;
  }
  return otherwise;
}

function pickRules(random: Random, players: number): Rules {
  const sometimes = <const Item>(chance: number, rare: Item, usual: Item): Item =>
    pick(random, [[chance, rare]], usual);
  const isMatch = random(100) < 50;
  if (random(100) < (isMatch ? 45 : 75)) return presetRules(isMatch ? 'classic' : 'bicycle');
  const scoring = pick<Rules['scoring']>(
    random,
    [
      [isMatch ? 22 : 4, 'chips'],
      [14, 'courts'],
      [7, 'pips'],
      [4, 'pips-king-10'],
    ],
    'cards',
  );
  const usualTarget = scoring === 'cards' || scoring === 'courts' ? 25 : 100;
  return presetRules('classic', {
    hand: Math.min(
      largestHand(players),
      pick(
        random,
        [
          [8, 4],
          [14, 3 + random(11)],
        ],
        7,
      ),
    ),
    draw: sometimes(scoring === 'chips' ? 85 : 35, 'end', 'start'),
    'draw-count': sometimes(14, 2, 1),
    'dealt-king': pick(
      random,
      [
        [35, 'stay'],
        [10, 'replace'],
      ],
      'open',
    ),
    'king-pile': sometimes(14, 'no', 'yes'),
    corners: sometimes(7, 'any', 'kings'),
    'corner-build': sometimes(12, 'suit', 'alternate'),
    'must-play': pick(
      random,
      [
        [scoring === 'chips' ? 80 : 8, 'kings'],
        [7, 'all'],
      ],
      'none',
    ),
    jokers: sometimes(14, 2, 0),
    recycle: sometimes(8, 'yes', 'no'),
    scoring,
    target: isMatch ? sometimes(25, 5 + random(4 * usualTarget), usualTarget) : 0,
  });
}

/**
 * How many tables in a hundred have each size and company. A deal among greedy players is short, above all at a
 * large table, so it takes many of those to give as many turns as one deal of self-play.
 */
// biome-ignore format: a table
const COMPANIES = [
  [9, [2, 'greedy']], [6, [2, 'network']], [2, [2, 'mixed']],
  [15, [3, 'greedy']], [3, [3, 'network']], [2, [3, 'mixed']],
  [42, [4, 'greedy']], [8, [4, 'network']], [4, [4, 'mixed']],
  [2, [5, 'greedy']], [1, [5, 'mixed']],
  [4, [6, 'greedy']], [1, [6, 'network']],
] as const;

function pickOpponent(random: Random): Style {
  return pick(
    random,
    [
      [25, 'careless'],
      [25, 'hoarder'],
      [20, 'greedy'],
    ],
    'network',
  );
}

/** A table to practise at: every size, option and state of a match turns up, the usual ones most often. */
export function pickTable(random: Random): Table {
  const [players, company] = pick<readonly [number, Style | 'mixed']>(random, COMPANIES, [6, 'mixed']);
  const rules = pickRules(random, players);
  const furthest = Math.min(rules.target, random(Math.ceil(rules.target * 1.4) + 1));
  const scores = Array.from({ length: players }, () => (furthest > 0 ? random(furthest) : 0));
  const opponents = Array.from({ length: players - 1 }, () => (company === 'mixed' ? pickOpponent(random) : company));
  return { rules, styles: ['network', ...opponents], scores };
}
