import { expect, test } from 'vitest';
import { presetRules } from '../../../rules/options.ts';
import { plainestGame, quickGamesWith } from './quick-game.ts';

test('a family’s own rules are offered only while they differ from both standard games', () => {
  expect(quickGamesWith(presetRules('classic'))).toEqual(['deal', 'match']);
  expect(quickGamesWith(presetRules('classic', { jokers: 2 }))).toEqual(['deal', 'match', 'own']);
});

test('a choice of own rules that have become the classic ones shows as the classic match', () => {
  expect(plainestGame('own', presetRules('classic'))).toBe('match');
});
