import { expect, test } from 'vitest';
import { applyMove, loadBot, presetRules, viewOf } from './index.ts';
import { arrangedMatch } from './record/testing/arranged.ts';

// Slips that a program can make, above all one without types.

test('a mistyped preset is not played as classic', () => {
  expect(() => presetRules('Pagat')).toThrow('"Pagat" is not a preset');
});

test('a mistyped level is not played by another', async () => {
  await expect(loadBot('Expert')).rejects.toThrow('"Expert" is not a level');
});

test('a seat counted from 1 gets no view without a hand', () => {
  const { deal } = arrangedMatch({ hands: ['AS 2S 3S', '2H 3H 4H'], sides: '9C 9S 9H 9D' });
  expect(() => viewOf(deal, 2)).toThrow('There is no seat 2; they count from 0 to 1');
});

test('a joker cannot reach the table without standing for a card', () => {
  const { deal } = arrangedMatch({
    rules: 'pagat jokers=2 dealt-king=open',
    hands: ['* 2S 3S', '2H 3H 4H'],
    sides: 'KS 9S 9H 9D',
  });
  expect(applyMove(deal, { kind: 'card', card: '*8H', to: 'N' }).ok).toBe(true);
  expect(() => applyMove(deal, { kind: 'card', card: '*', to: 'N' })).toThrow('such as *8H');
});
