import { expect, it } from 'vitest';
import { seededRandom } from '../../random/seeded.ts';
import { printMove } from '../../record/notation.ts';
import { firstDeal } from '../../rules/dealing.ts';
import { shuffledDeck } from '../../rules/deck.ts';
import { END } from '../../rules/moves.ts';
import { presetRules } from '../../rules/options.ts';
import { EMPTY_PILES } from '../../rules/piles.ts';
import { viewOf } from '../../rules/view.ts';
import { encodeCard } from '../compact/cards.ts';
import { setGame } from '../compact/convert.ts';
import { Game } from '../compact/game.ts';
import { EXPERT, planner } from '../planner.ts';
import { Network } from '../value/network.ts';
import { Outlook } from '../value/outlook.ts';
import { guessHidden, listCards } from './look-ahead.ts';

const rules = presetRules('bicycle');
const piles = { ...EMPTY_PILES, N: ['9C'], E: ['AS'], S: ['AH'], W: ['AD'] };
const start = { ...viewOf(firstDeal(rules, 3, shuffledDeck(rules, seededRandom(1))), 0), piles, opening: piles };

it('corrects a network that knows nothing', () => {
  // Both opponents are down to one card, and opening a corner gives two more cards a place.
  const view = { ...start, hand: ['KS', 'QH', '5C', '5S'], handSizes: [4, 1, 1], stock: 42 };
  const turnWith = (lookAheadTurns) =>
    planner(new Network(), { ...EXPERT, lookAheadTurns })(
      { ...view, rules: { ...rules, draw: 'end' } },
      { random: seededRandom(1) },
    )
      .map(printMove)
      .join(' ');
  expect(turnWith(0)).toBe('KS>NE QH>NE end');
  expect(turnWith(4000)).toBe('end');
});

it('seldom guesses that a greedy seat holds a card that it declined', () => {
  const game = new Game();
  const outlook = new Outlook(game);
  const turns = Array(3).fill({ seat: 1, moves: [END], drew: 1 });
  setGame(game, { ...start, turns, hand: ['2S'], handSizes: [1, 12, 12], stock: 23 });
  outlook.update();
  const cards = listCards(outlook.unseen);
  const random = seededRandom(1);
  const held = [0, 0, 0, 0];
  for (let guess = 0; guess < 1000; guess++) {
    guessHidden(game, [1, 0, 0], cards, random);
    held[Math.floor(cards.indexOf(encodeCard('8H')) / 12)]++;
  }
  expect(cards.toSorted()).toEqual(listCards(outlook.unseen).sort());
  expect(held[0]).toBeLessThan(20);
  expect(held[1]).toBeGreaterThan(250);
});
