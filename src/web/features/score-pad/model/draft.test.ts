import { expect, test } from 'vitest';
import { presetRules } from '../../../../rules/options.ts';
import { cardKeys } from './card-keys.ts';
import { draftOf, seatsToEnter, withCard, withEnding, withoutCard } from './draft.ts';

const RULES = presetRules('classic', { jokers: 2 });
const [OTHER, KING, JOKER] = cardKeys(RULES);
const holding = (...hands) => draftOf({ hands, passes: 0 });

test('a fifth King or a third joker is refused, whoever holds the others', () => {
  const draft = holding([], ['KS', 'KS', 'KS', '*'], ['KH', '*']);
  expect(withCard(RULES, draft, 2, KING).error).toEqual({ code: 'none-left', key: KING });
  expect(withCard(RULES, draft, 2, JOKER).error).toEqual({ code: 'none-left', key: JOKER });
  expect(withCard(RULES, withoutCard(draft, 1, 0), 2, KING).value.hands[2]).toEqual(['KH', '*', 'KS']);
});

test('the hands cannot hold the cards that are on the table', () => {
  const draft = holding([], [...Array(46).fill('AS'), 'KS', 'KS', '*', '*']);
  expect(withCard(RULES, draft, 1, OTHER).error).toEqual({ code: 'too-many-cards', most: 50 });
});

test('everyone but the player who went out must hold a card', () => {
  expect(seatsToEnter(withEnding(null, 3, 1))).toEqual([0, 2]);
  expect(seatsToEnter(withEnding(null, 3, null))).toEqual([0, 1, 2]);
});

test('naming another winner keeps the hands that still stand, and asks for the first winner’s', () => {
  const draft = withEnding(holding([], ['KS'], ['AS']), 3, 1);
  expect(draft.hands).toEqual([[], [], ['AS']]);
  expect(seatsToEnter(draft)).toEqual([0]);
});

test('an impasse brings a pass by everyone, which goes with it; passes that were entered stay', () => {
  const impasse = withEnding(null, 3, null);
  expect(impasse.passes).toBe(3);
  expect(withEnding(impasse, 3, 0).passes).toBe(0);
  expect(withEnding({ ...impasse, passes: 7 }, 3, 0).passes).toBe(7);
});
