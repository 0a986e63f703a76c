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
  const isMatch = random(100) < 52;
  if (random(100) < 50) return presetRules(isMatch ? 'classic' : 'bicycle');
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

function pickStyles(random: Random, players: number): Style[] {
  const company = pick(
    random,
    [
      [40, 'network'],
      [42, 'greedy'],
    ],
    'mixed',
  );
  const other = (): Style =>
    company === 'mixed'
      ? pick(
          random,
          [
            [25, 'careless'],
            [25, 'hoarder'],
            [25, 'greedy'],
          ],
          'network',
        )
      : company;
  return Array.from({ length: players }, (_, seat) => (seat === 0 ? 'network' : other()));
}

/** A table to practise at: every size, option and state of a match turns up, the usual ones most often. */
export function pickTable(random: Random): Table {
  const players = pick(
    random,
    [
      [42, 2],
      [18, 3],
      [29, 4],
      [5, 5],
    ],
    6,
  );
  const rules = pickRules(random, players);
  const furthest = Math.min(rules.target, random(Math.ceil(rules.target * 1.4) + 1));
  const scores = Array.from({ length: players }, () => (furthest > 0 ? random(furthest) : 0));
  return { rules, styles: pickStyles(random, players), scores };
}
