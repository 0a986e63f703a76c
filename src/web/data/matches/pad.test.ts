import { expect, test } from 'vitest';
import { parseRules } from '../../../record/rules-text.ts';
import { padOutcome, scorePad } from './pad.ts';

/** A deal is its hands with `|` between them, and then any passes after `+`. */
function pad(rules, ...written) {
  const deals = written.map((deal) => {
    const [hands, passes = 0] = deal.split('+');
    return { hands: hands.split('|').map((hand) => hand.match(/\S+/g) ?? []), passes: Number(passes) };
  });
  const players = deals[0].hands.map(() => ({ name: '', bot: null }));
  return { players, rules: parseRules(rules).value, leader: 0, deals };
}

test.each([
  ['classic', ['| KS AS', 'AS |'], { scores: [1, 11], pot: 0, winners: [] }],
  ['classic pot=5', ['| KS AS', 'AS |'], { scores: [1, 11], pot: 23, winners: [] }],
  ['classic scoring=pips', ['| KS QS'], { scores: [0, 25], winners: [0] }],
  ['classic deals=2', ['| AS', 'KS |'], { scores: [10, 1], winners: [1] }],
  ['bicycle', ['AS | AS | KS'], { winners: [0, 1] }],
  ['boxed', ['| AS AS + 3'], { scores: [7, 0], pot: 0 }],
  ['boxed', ['AS | AS + 3'], { scores: [2, 2], pot: 1 }],
  ['boxed', ['AS | AS + 3', 'AS |'], { scores: [2, 6], pot: 0 }],
])('%s with the deals %j', (rules, deals, expected) => {
  expect(scorePad(pad(rules, ...deals))).toMatchObject(expected);
});

test('deals after the one that ended the match are not counted', () => {
  expect(padOutcome(pad('classic', '| KS KS KS', 'KS KS KS KS |'))).toMatchObject({
    deals: 1,
    scores: [0, 30],
    winners: [0],
  });
});
