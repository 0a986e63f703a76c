import { expect, it } from 'vitest';
import { encodeDeck } from '../src/bots/compact/convert.ts';
import { Game } from '../src/bots/compact/game.ts';
import { presetRules } from '../src/rules/options.ts';
import { luckOfDraw } from './luck.ts';

const HANDS_AND_SIDES = '8H 3C 7S 3D 6H 3H 9C AS AH AD'.split(' ');
const STOCK = ['5S', 'JD', 'JH', 'QS'];

function luckWith(drawn, options = {}) {
  const game = new Game();
  const deck = [...HANDS_AND_SIDES, drawn, ...STOCK.filter((card) => card !== drawn)];
  game.deal(presetRules('bicycle', { hand: 3, ...options }), 2, 0, encodeDeck(deck));
  const luck = luckOfDraw(game);
  return { luck, cards: game.board.hand.size };
}

it('adds up to nothing over the cards that could have been drawn, and leaves the hand as it was', () => {
  expect(STOCK.map((card) => luckWith(card))).toEqual([0.75, -0.25, -0.25, -0.25].map((luck) => ({ luck, cards: 4 })));
});

it('is nothing where it cannot tell what might have been drawn', () => {
  expect(luckWith('5S', { 'draw-count': 2 }).luck).toBe(0);
});
