import { ANN, BOT } from '../src/record/testing/arranged.ts';
import { presetRules } from '../src/rules/options.ts';
import { played } from '../src/web/data/matches/testing/played.ts';
import { playFromHome } from './support/home.ts';
import { opening } from './support/positions.ts';
import { openMatch, savedMatch, seedSettings } from './support/storage.ts';
import { expect, SIZES, test } from './support/test.ts';

for (const size of ['phone', 'desktop']) {
  test(`a whole classic match is played by tapping on a ${size}, and a rematch follows`, async ({ page, table }) => {
    test.slow();
    await page.setViewportSize(SIZES[size]);
    await seedSettings(page);
    await page.goto('./');
    await playFromHome(page, 'Classic match');

    const rematch = page.getByRole('button', { name: 'Rematch' });
    for (await table.playDeal(); !(await rematch.isVisible()); await table.playDeal()) {
      await page.getByRole('button', { name: 'Next deal' }).tap();
    }

    const { deal, players } = await savedMatch(page);
    expect(deal.rules).toEqual(presetRules('classic'));
    expect(Math.max(...deal.scores)).toBeGreaterThanOrEqual(25);
    await expect(table.result.locator('h2')).toContainText(players[deal.winners[0]].name);
    await expect(table.result.locator('tbody tr')).toHaveCount(deal.number);
    await expect(table.result.locator('tfoot td')).toHaveText(deal.scores.map(String));

    await rematch.tap();
    await expect(page.getByRole('heading', { name: 'Deal 1 · to 25' })).toBeVisible();
    expect((await savedMatch(page)).deal.scores).toEqual([0, 0]);
  });
}

test('one press starts a single deal, played at normal speed', async ({ page, table }) => {
  await page.goto('./');
  await playFromHome(page, 'Expert');
  await expect(page.getByRole('heading', { name: 'Single deal' })).toBeVisible();
  await table.playDeal();
  await expect(table.result.getByRole('button', { name: 'Rematch' })).toBeVisible();
  expect((await savedMatch(page)).players.map(({ bot }) => bot)).toEqual([null, 'expert']);
});

test('the result shows the hands, what each card costs, and the pot', async ({ page, table }) => {
  await openMatch(page, opening({ rules: 'wikipedia pot=5', hands: ['8H 7S 6D', 'KS QH 2C'], moves: '8H>N 7S>N' }));
  await table.tap('6D>N');
  await expect(table.result.locator('h2')).toHaveText('You win the deal');
  const loser = table.result.locator('.hand-left').last();
  await expect(loser.locator('.card-row li')).toHaveText([/\+10$/, /\+2$/, /\+1$/]);
  await expect(loser.getByRole('img').first()).toHaveAccessibleName('King of spades');
  await expect(loser).toContainText('13 points');
  await expect(loser.getByText('Total 13')).toBeInViewport();
  await expect(loser).toContainText('Paid 13 counters into the pot.');
  await expect(table.result).toContainText('The pot holds 23.');
});

for (const rules of ['classic', 'chips']) {
  test(`a ${rules} match ends on everyone’s total, with the crown on its winner`, async ({ page, table }) => {
    const match = played(3, { rules, players: [ANN, BOT, { ...BOT, name: 'Cy' }] });
    await openMatch(page, match);
    const totals = table.result.getByRole('list', { name: 'Final totals' }).getByRole('listitem');
    await expect(totals.first()).toContainText(`Cy${match.deal.scores[2]}`);
    await expect(totals.nth(2)).toBeInViewport();
    await expect(table.result.locator('li:has(.icon)')).toHaveText([/^Cy/]);
  });
}

test('a match is restarted or given up only after asking', async ({ page, table }) => {
  await openMatch(page, opening({ moves: '8H>N' }));
  const choose = async (entry, answer) => {
    await page.getByRole('button', { name: entry }).tap();
    await table.dialog.getByRole('button', { name: answer, exact: true }).tap();
  };
  await page.getByRole('button', { name: 'Menu' }).tap();
  await choose('Restart the match', 'Cancel');
  expect((await savedMatch(page)).deal.moves).toHaveLength(1);
  await choose('Restart the match', 'Restart');
  expect((await savedMatch(page)).deal.moves).toHaveLength(0);

  await page.getByRole('button', { name: 'Menu' }).tap();
  await choose('Give up the match', 'Give up');
  await expect(page.getByRole('button', { name: 'Quick deal' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Continue' })).toBeHidden();
});

test('a new game does not replace one under way without asking', async ({ page, table }) => {
  await openMatch(page, opening({ moves: '8H>N' }));
  await page.goto('./#/');
  await page.getByRole('button', { name: 'Quick deal' }).tap();
  await table.dialog.getByRole('button', { name: 'Cancel' }).tap();
  await page.getByRole('link', { name: 'Continue' }).tap();
  await expect(table.pile('N')).toHaveAccessibleName(/down to 8 of hearts/);
});
