import { expect, test } from 'vitest';
import { applyMove, presetRules } from './index.ts';
import { arrangedMatch } from './record/testing/arranged.ts';

// The types rule these calls out, but a JavaScript program can make them.

test('a mistyped preset is not played as classic', () => {
  expect(() => presetRules('Pagat')).toThrow('"Pagat" is not a preset');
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
