import { ANN, BOT } from '../src/record/testing/arranged.ts';
import { presetRules } from '../src/rules/options.ts';
import { played } from '../src/web/data/matches/testing/played.ts';
import { playFromHome } from './support/home.ts';
import { opening } from './support/positions.ts';
import { openMatch, savedEntries, savedMatch, seedSettings } from './support/storage.ts';
import { expect, SIZES, test } from './support/test.ts';

/** A classic match at 24 points each, so that its next deal is its last. */
function nearlyOver() {
  const { players, earlier } = played(13, { rules: 'classic' });
  return { players, earlier: earlier.slice(0, -1), deal: earlier.at(-1) };
}

for (const size of ['phone', 'desktop']) {
  test(`a classic match is played to its end on a ${size}, and a rematch passes the lead`, async ({ page, table }) => {
    await page.setViewportSize(SIZES[size]);
    await openMatch(page, nearlyOver());

    const rematch = page.getByRole('button', { name: 'Rematch' });
    await page.getByRole('button', { name: 'Next deal' }).tap();
    await expect(table.result).toBeHidden();
    await table.playDeal();

    const { deal, players } = await savedMatch(page);
    expect(Math.max(...deal.scores)).toBeGreaterThanOrEqual(25);
    await expect(table.result.locator('h2')).toContainText(deal.winners[0] === 0 ? 'You' : players[1].name);
    await expect(table.result.locator('tbody tr')).toHaveCount(deal.number);
    await expect(table.result.locator('tfoot td')).toHaveText(deal.scores.map(String));

    await rematch.tap();
    await expect(page.getByRole('heading', { name: 'Deal 1 · to 25' })).toBeVisible();
    expect((await savedMatch(page)).deal).toMatchObject({ number: 1, before: { scores: [0, 0] }, firstLeader: 1 });
  });
}

test('a single deal against the expert is played at normal speed, with sound', async ({ page, table }) => {
  await seedSettings(page, { speed: 'normal', sound: true });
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
  await table.result.getByText('How it was counted').tap();
  const loser = table.result.locator('.hand-left').last();
  await expect(loser.locator('.card-row li')).toHaveText([/\+10$/, /\+2$/, /\+1$/]);
  await expect(loser.getByRole('img').first()).toHaveAccessibleName('King of spades');
  await expect(loser).toContainText('13 points');
  await expect(table.result.locator('.standings li').last()).toContainText('+1313 pts');
  await expect(loser).toContainText('Paid 13 counters into the pot.');
  await expect(table.result).toContainText('The pot holds 23.');
});

for (const rules of ['classic', 'chips']) {
  test(`a ${rules} match ends on everyone’s total, with its winner first`, async ({ page, table }) => {
    const match = played(3, { rules, players: [ANN, BOT, { ...BOT, name: 'Cy' }] });
    await openMatch(page, match);
    const totals = table.result.locator('.standings li');
    await expect(totals.first()).toContainText('Cy');
    await expect(totals.first().locator('b')).toContainText(String(match.deal.scores[2]));
    await expect(totals.nth(2)).toBeInViewport();
    await expect(table.result.locator('.standings [data-won]')).toHaveText([/^Cy/]);
    await expect(table.result.locator('h2')).toHaveText('Cy wins the match!');
  });
}

async function choose(page, table, entry, answer, warning) {
  await page.getByRole('button', { name: entry }).tap();
  await expect(table.dialog).toContainText(warning);
  await table.dialog.getByRole('button', { name: answer, exact: true }).tap();
}

test('a match is restarted only after asking, and the question says what it costs', async ({ page, table }) => {
  await openMatch(page, opening({ moves: '8H>N' }));
  await page.getByRole('button', { name: 'Menu' }).tap();
  await choose(page, table, 'Restart the match', 'Cancel', 'the deal that you have begun counts as lost');
  expect((await savedMatch(page)).deal.moves).toHaveLength(1);
  await choose(page, table, 'Restart the match', 'Restart', 'This match is erased');
  await expect(page).not.toHaveURL(/test$/);
  expect(await savedEntries(page)).toMatchObject([{ state: 'under-way', options: { leaderDrawn: true } }]);
});

test('giving up says that it is a loss, until the match is played on and won', async ({ page, table }) => {
  await openMatch(page, opening({ rules: 'bicycle', hands: ['8H 7S 6D', 'AS AH KD'], stock: '5C', moves: '8H>N' }));
  await page.getByRole('button', { name: 'Menu' }).tap();
  await choose(page, table, 'Give up the match', 'Give up', 'count as a loss');
  await expect(page.getByRole('button', { name: 'Quick deal' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Continue' })).toBeHidden();
  const tally = page.getByRole('row', { name: 'Lola 2 players' }).getByRole('cell');
  await page.goto('./#/history/statistics');
  await expect(tally).toHaveText(['1', '0', '0%']);

  await page.getByRole('link', { name: 'Matches' }).tap();
  await page.getByText('Given up').tap();
  await page.getByRole('button', { name: 'Play on' }).tap();
  await table.playDeal();
  await page.goto('./#/history');
  await expect(page.locator('summary strong')).toHaveText(['You won']);
  await page.getByRole('link', { name: 'Statistics' }).tap();
  await expect(tally).toHaveText(['1', '1', '100%']);
});

test('a new match starts at once, and leaves the one under way to be continued', async ({ page, table }) => {
  await openMatch(page, opening({ moves: '8H>N' }));
  await page.goto('./#/');
  await playFromHome(page, 'Classic match');
  await table.awaitTurn();
  expect((await savedMatch(page)).deal.rules).toEqual(presetRules('classic'));
  await page.goto('./#/');
  await page.getByRole('link', { name: /Continue.*Bo/ }).tap();
  await expect(table.pile('N')).toHaveAccessibleName(/down to 8 of hearts/);
});
