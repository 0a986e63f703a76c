import type { Random } from '../src/rules/deck.ts';
import { type CardValues, presetRules, type Rules } from '../src/rules/options.ts';
import { largestHand } from '../src/rules/setup.ts';
import { pick } from './pick.ts';

const FAMILY_SCALES: readonly CardValues[] = [
  '1/2/3/4/5/6/7/8/9/10/10/10/10',
  '15/2/3/4/5/6/7/8/9/10/10/10/10',
  '20/5/5/5/5/5/5/5/10/10/10/10/10',
];

/** Every option turns up. The numbers are chances in a hundred, and chips come with the boxed game's other rules. */
export function pickVariant(random: Random, players: number, isMatch: boolean): Rules {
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
