import { expect, test } from 'vitest';
import { casual } from '../../bots/casual.ts';
import { seededRandom } from '../../random/seeded.ts';
import { firstDeal } from '../../rules/dealing.ts';
import { shuffledDeck } from '../../rules/deck.ts';
import { presetRules } from '../../rules/options.ts';
import { applyMoves } from '../../rules/play.ts';
import { viewOf } from '../../rules/view.ts';
import { snapshotJson } from './snapshot-json.ts';

const rules = presetRules('classic');
const snapshotWith = (view) => ({ code: 'ABCDE', rules, seats: [{ name: 'Inés "👵"' }], view });

function expectSameAsPlainJson(snapshot) {
  expect(JSON.parse(String(snapshotJson(snapshot)))).toEqual(JSON.parse(JSON.stringify(snapshot)));
}

test("a lobby's snapshot reads as plain JSON does", () => expectSameAsPlainJson(snapshotWith(null)));

test('so does every snapshot of a deal, also when turns are skipped or an older one is sent again', () => {
  const random = seededRandom(1);
  const views = [];
  for (let deal = firstDeal(rules, 2, shuffledDeck(rules, random)); deal.turn !== null; ) {
    deal = applyMoves(deal, casual(viewOf(deal, deal.turn), { random }));
    views.push(viewOf(deal, 0));
  }
  expect(views.length).toBeGreaterThan(5);
  for (const view of [...views.filter((_, index) => index % 3 === 0), ...views, ...views.toReversed()]) {
    expectSameAsPlainJson(snapshotWith(view));
  }
});
