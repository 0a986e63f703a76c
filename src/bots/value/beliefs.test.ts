import { expect, it } from 'vitest';
import { seededRandom } from '../../random/seeded.ts';
import { firstDeal } from '../../rules/dealing.ts';
import { shuffledDeck } from '../../rules/deck.ts';
import { END } from '../../rules/moves.ts';
import { presetRules } from '../../rules/options.ts';
import { EMPTY_PILES } from '../../rules/piles.ts';
import { viewOf } from '../../rules/view.ts';
import { ALL_CLASSES, CardSet, countBits, encodeCard } from '../compact/cards.ts';
import { setGame } from '../compact/convert.ts';
import { Game } from '../compact/game.ts';
import { BELIEF_WEIGHTS, Beliefs } from './beliefs.ts';
import { Outlook } from './outlook.ts';

const piles = { ...EMPTY_PILES, N: ['9C'], E: ['AS'], S: ['AH'], W: ['AD'] };
const RED_EIGHTS = 1 << encodeCard('8H');

/** The opponent has passed with this many cards, while a red eight would have fitted. */
function afterAPass(cards, options = {}) {
  const rules = presetRules('bicycle', options);
  const start = viewOf(firstDeal(rules, 2, shuffledDeck(rules, seededRandom(1))), 0);
  const turns = [{ seat: 1, moves: [END], drew: 1 }];
  const game = new Game();
  setGame(game, { ...start, piles, opening: piles, turns, hand: ['2S'], handSizes: [1, cards] });
  const outlook = new Outlook(game);
  outlook.update();
  const beliefs = new Beliefs(new Float32Array(BELIEF_WEIGHTS));
  const update = () => beliefs.update(outlook);
  update();
  return { beliefs, update };
}

function handSizes({ batches }) {
  const sizeOf = (holders, lane) => holders.reduce((size, hands) => size + ((hands >> lane) & 1), 0);
  return new Set(batches.flatMap(({ holders }) => Array.from({ length: 32 }, (_, lane) => sizeOf(holders, lane))));
}

function shareHolding({ batches, plausible, samples }, classes) {
  return batches.reduce((sum, batch, index) => sum + countBits(batch.holding(classes) & plausible[index]), 0) / samples;
}

it.each([
  [{}, 13],
  [{ 'draw-count': 2, jokers: 2 }, 14],
  [{ draw: 'end' }, 12],
  [{ draw: 'until-able' }, 12],
])('deals the hand that a seat with 12 cards will play from, under %o', (options, size) => {
  expect(handSizes(afterAPass(12, options).beliefs)).toEqual(new Set([size]));
});

it('rules out a last card that would have gone out', () => {
  const { beliefs } = afterAPass(1);
  // Both red eights are then among the 46 cards of the stock.
  expect(beliefs.chanceToDraw(RED_EIGHTS)).toBeCloseTo(2 / 46, 6);
  expect(beliefs.samples).toBeLessThan(128);
  expect(beliefs.chanceToDraw(ALL_CLASSES)).toBeCloseTo(1, 6);
});

it('learns that a seat which passes does not hold what fits', () => {
  const { beliefs, update } = afterAPass(12);
  expect(shareHolding(beliefs, RED_EIGHTS)).toBeCloseTo(0.48, 1);
  const hand = new CardSet();
  for (const card of '3S 3H 4C 4D 5S 5H 6C 10D JS JH QC QD'.split(' ')) hand.add(encodeCard(card));
  for (let deal = 0; deal < 100; deal++) {
    beliefs.learn(hand, 0.1);
    update();
  }
  expect(shareHolding(beliefs, RED_EIGHTS)).toBeLessThan(0.15);
});
