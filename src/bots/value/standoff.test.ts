import { expect, it } from 'vitest';
import { presetRules } from '../../rules/options.ts';
import { EMPTY_PILES } from '../../rules/piles.ts';
import { encodeCard } from '../compact/cards.ts';
import { setBoard } from '../compact/convert.ts';
import { Game } from '../compact/game.ts';
import { Shape } from '../compact/shape.ts';
import { Standoff } from './standoff.ts';

/** With the stock gone, the opponent to move, a black nine open, and sides that are locked unless a red ten comes. */
function lead(mine, theirs, sideValue = 0) {
  const rules = presetRules('bicycle');
  const game = new Game();
  game.reset(rules, 2);
  const piles = { ...EMPTY_PILES, N: ['9C'], E: ['AS'], S: ['AC'], W: ['AD'] };
  setBoard(game.board, { rules, piles, hand: mine.split(' ') });
  for (const card of theirs.split(' ')) game.hands[1].add(encodeCard(card));
  const [shape, standoff] = [new Shape(), new Standoff()];
  shape.measure(game.board);
  standoff.update(game, game.hands[1], new Float64Array(32));
  return standoff.lead(game.board.hand, shape, sideValue);
}

it.each([
  ['counts the cards that cannot be played', '3S 3C', '4S 4C 5H', 1],
  ['plays a run that helps nobody else', '8H 7S 3S', '4S 4C', 1],
  ['keeps a card that would let two of theirs follow', '8H 3S', '7S 6H 4H', 1],
  ['plays a card that the opponent dare not follow, since two more would', '8H 6H 5S 3H', '7S 4S', -1],
  ['gives a place that both can fill to the opponent', '8H 3S', '8D 4S', -1],
  ['plays its King though their run follows', 'KS 3S', 'QH JS 4S', 0],
])('%s', (_, mine, theirs, expected) => {
  expect(lead(mine, theirs)).toBeCloseTo(expected);
});

it('credits a side to the player who can free it', () => {
  const run = 'KH QS JH 10S';
  expect(lead('KS QH JS 10H', run, 3) - lead('KS QH JS 10H', run)).toBeCloseTo(3);
  expect(lead(run, 'KS QH JS 10H', 3) - lead(run, 'KS QH JS 10H')).toBeCloseTo(-3);
});
