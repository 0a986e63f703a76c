import { ANN } from '../src/record/testing/arranged.ts';
import { expectAccessible } from './support/accessibility.ts';
import { opening } from './support/positions.ts';
import { openMatch, savedMatch } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const players = [ANN, { name: 'Lola', bot: 'casual' }];
const ONE_CARD_LEFT = { rules: 'bicycle draw=end', players, hands: ['8H 7S KS', 'AS AH KD'], moves: '8H>N 7S>N' };

test('a first win gives a face, a rating, a trophy and the next opponent, and marks the ladder', async ({
  page,
  table,
}) => {
  await openMatch(page, opening(ONE_CARD_LEFT));
  await table.tap('KS>NE');
  await expect(table.result).toContainText('Rating 1040 +40');
  await expect(table.result.getByRole('img', { name: 'Deals against Lola: 1 won, 0 lost' })).toBeVisible();
  await expect(table.result).toContainText('New trophy: The last word');
  await table.result.getByRole('radio', { name: 'Girl with braids' }).check();
  await expect(table.result.locator('.winners img')).toHaveAttribute('src', /girl-braids/);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Play Hugo' }).tap();
  await expect(page).not.toHaveURL(/test$/);
  expect((await savedMatch(page)).players.map(({ bot }) => bot)).toEqual([null, 'steady']);

  await page.goto('./#/');
  await page.getByRole('button', { name: 'Change' }).tap();
  await expect(page.getByRole('radio', { name: 'Hugo' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Beaten' })).toHaveAccessibleName('Lola Casual Beaten');
  await expect(page.getByRole('radio', { name: /About \d+ min/ })).toHaveCount(3);
  await expect(page.getByText('Not rated.')).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(page);

  await page.goto('./#/history/statistics');
  await expect(page.getByRole('listitem').filter({ hasText: 'Earned' })).toHaveText([/^The last word/]);
});
