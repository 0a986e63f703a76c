import { ANN, arrangedMatch } from '../src/record/testing/arranged.ts';
import { END } from '../src/rules/moves.ts';
import { applyMoves } from '../src/rules/play.ts';
import { expect, test } from './online/family.ts';
import { expectAccessible } from './support/accessibility.ts';
import { openMatch, savedMatch } from './support/storage.ts';

test('people who share a device are offered No stalling after their first impasse', async ({ page }) => {
  const players = [ANN, { name: 'Cy', bot: null }];
  let match = arrangedMatch({ rules: 'bicycle', players, hands: ['8H 7S KS', 'AS AH KD'], sides: '9C 5D 4S JS' });
  while (!match.deal.result) match = { ...match, deal: applyMoves(match.deal, [END]) };
  await openMatch(page, match);
  await page.getByRole('checkbox', { name: 'No stalling' }).check();
  await page.getByRole('button', { name: 'Rematch' }).tap();
  await expect(page).not.toHaveURL(/test$/);
  expect((await savedMatch(page)).deal.rules.stalling).toBe('no');
});

test('an online host is offered No stalling, which leads to the lobby with that rule', async ({ arranged, person }) => {
  const { scripts } = await arranged(['Ann', 'Bo'], { rules: 'bicycle hand=13' });
  for (let turn = 0, table = null; !table?.view.result; turn++) {
    table = await scripts[turn % 2].send({ type: 'move', move: 'end' });
  }
  const ann = await person('Ann');
  await ann.takeOver(scripts[0]);
  const offer = ann.button(/switch to “No stalling”/);
  await offer.waitFor();
  await expectAccessible(ann.page);
  await offer.tap();
  await expect(ann.button('Start with 2 players')).toBeVisible();
  await expect.poll(() => scripts[1].visit((_, { rules }) => rules.stalling)).toBe('no');
});
