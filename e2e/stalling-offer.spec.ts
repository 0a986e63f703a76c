import { ANN, arrangedMatch } from '../src/record/testing/arranged.ts';
import { END } from '../src/rules/moves.ts';
import { applyMoves } from '../src/rules/play.ts';
import { expect, test } from './online/family.ts';
import { expectAccessible } from './support/accessibility.ts';
import { openMatch, savedMatch } from './support/storage.ts';

/** Opens an impasse against this opponent, and takes up the offer for the rematch. */
async function rematchWithNoStalling(page, opponent) {
  const cards = { hands: ['8H 7S KS', 'AS AH KD'], sides: '9C 5D 4S JS' };
  let match = arrangedMatch({ rules: 'bicycle', players: [ANN, opponent], ...cards });
  while (!match.deal.result) match = { ...match, deal: applyMoves(match.deal, [END]) };
  await openMatch(page, match);
  await page.getByRole('checkbox', { name: 'No stalling' }).check();
  await page.getByRole('button', { name: 'Rematch' }).tap();
  await expect(page).not.toHaveURL(/test$/);
  return (await savedMatch(page)).deal.rules;
}

test('a first impasse offers No stalling, which the rematch and every set-up then have', async ({ page, table }) => {
  expect(await rematchWithNoStalling(page, { name: 'Lola', bot: 'casual' })).toMatchObject({ stalling: 'no' });

  await page.goto('./#/');
  await page.getByRole('button', { name: 'Change' }).tap();
  await expect(page.getByRole('checkbox', { name: 'No stalling' })).toBeChecked();
  await page.getByRole('radio', { name: 'Five deals' }).check();
  await page.getByRole('button', { name: 'Play', exact: true }).tap();
  await table.awaitTurn();
  expect((await savedMatch(page)).deal.rules).toMatchObject({ stalling: 'no', deals: 5, target: 0 });

  await page.goto('./#/online');
  await page.getByRole('button', { name: 'Change the rules' }).tap();
  await expect(page.getByRole('checkbox', { name: 'No stalling' })).toBeChecked();
  await page.getByRole('checkbox', { name: 'No stalling' }).uncheck();
  await page.getByRole('button', { name: 'Use these rules' }).tap();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goto('./#/');
  await page.getByRole('button', { name: 'Change' }).tap();
  await expect(page.getByRole('checkbox', { name: 'No stalling' })).not.toBeChecked();
});

test('people who share a device are offered No stalling after their first impasse', async ({ page }) => {
  expect(await rematchWithNoStalling(page, { name: 'Cy', bot: null })).toMatchObject({ stalling: 'no' });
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
