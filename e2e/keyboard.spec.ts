import { faceName } from '../src/text/en/cards.ts';
import { opening } from './support/positions.ts';
import { openMatch } from './support/storage.ts';
import { expect, SIZES, test } from './support/test.ts';

const PILE_KEYS = { NW: '1', N: '2', NE: '3', W: '4', E: '6', SW: '7', S: '8', SE: '9' };

test.use({ viewport: SIZES.desktop, hasTouch: false });

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function pickUp(page, table, card) {
  const arrows = Array((await table.shown()).hand.indexOf(card)).fill('ArrowRight');
  await press(page, 'c', ...arrows);
  await expect(table.card(card)).toBeFocused();
  await press(page, 'Enter');
}

test('a deal is played by keyboard alone, and everything is announced', async ({ page, table }) => {
  await openMatch(page, opening({ hands: ['8H 7S 6D KS QH 3C JD', 'KH AH AD AC 2S 2C 9D'] }));
  const lastSaid = table.spoken.locator('p').last();
  await expect(lastSaid).toHaveText('Bo dealt the cards for deal 1. You drew the 2 of diamonds. Your turn');

  await press(page, 't');
  await expect(lastSaid).toContainText('North side: 9 of clubs. East side: 5 of diamonds.');
  await expect(lastSaid).toContainText('Your hand: King of spades, Queen of hearts,');
  await expect(lastSaid).toContainText('Stock: 33 cards. Ann: 8 cards, total 0. Bo: 7 cards, total 0');

  await pickUp(page, table, '8H');
  await expect(lastSaid).toHaveText('It can go to: north side');
  await press(page, '6');
  await expect(lastSaid).toHaveText('A red 8 needs a black 9');
  await press(page, '2');
  await expect(lastSaid).toHaveText('You played the 8 of hearts on the north side');
  await expect(page.locator('.held:focus-visible')).toHaveCount(1);
  await press(page, 'u');
  await expect(lastSaid).toHaveText('You took back a move');
  await press(page, 'e');
  await expect(table.spoken).toContainText('You passed. Bo drew 1 card');
  await expect(table.spoken).toContainText('Bo played the King of hearts on the');
  await expect(table.spoken).toContainText('You drew the 3 of spades. Your turn');

  while (await table.awaitTurn()) {
    const move = await table.nextMove();
    if (!move) break;
    if (move.kind === 'end') {
      await expect(table.endTurn).toBeEnabled();
      await press(page, 'e');
      continue;
    }
    if (move.kind === 'card') await pickUp(page, table, move.card);
    else await press(page, PILE_KEYS[move.from]);
    await press(page, PILE_KEYS[move.to]);
    await expect(lastSaid).toContainText(
      move.kind === 'card' ? `You played the ${faceName(move.card)}` : 'You moved the pile',
    );
  }

  await expect(table.result.locator('.dialog-title')).toBeFocused();
  await expect(table.result.locator('.dialog-title')).toHaveText(/wins? the deal/);
  await expect(page.locator('[role=log]')).not.toContainText(/wins? the deal/);
  await press(page, 'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter');
  await expect(page.getByRole('heading', { name: 'Deal 2 · to 25' })).toBeVisible();
});

test('Tab and Enter are enough, with the shortcuts switched off', async ({ page, table }) => {
  await openMatch(page, opening(), { shortcuts: false });
  const goTo = async (control, key) => {
    for (let presses = 0; presses < 30 && !(await control.evaluate((element) => element.matches(':focus'))); presses++)
      await press(page, key);
    await press(page, 'Enter');
  };
  await press(page, 'e');
  await goTo(table.card('KS'), 'Tab');
  await goTo(table.pile('SE'), 'Shift+Tab');
  await expect(table.pile('SE')).toHaveAccessibleName('South-east corner: King of spades');
  await expect(table.spoken).not.toContainText('passed');
});

test('the shortcuts are listed, and closing the list gives the focus back', async ({ page, table }) => {
  await openMatch(page, opening());
  await press(page, 'c', 'ArrowRight', '?');
  await expect(table.dialog).toContainText('End the turn');
  await press(page, 'Escape');
  await expect(table.card('QH')).toBeFocused();
  // A screen reader would say again whatever the closing dialog uncovers.
  await expect(table.spoken).toBeEmpty();
  await press(page, 't');
  await expect(table.spoken.locator('p')).toHaveText([/^Your turn. North side/]);
});

test('cards and piles are plain buttons in toolbars, where a screen reader passes keys on', async ({ page, table }) => {
  await openMatch(page, opening());
  await pickUp(page, table, '8H');
  await expect(table.card('8H')).toHaveAttribute('aria-current', 'true');
  await expect(page.getByRole('toolbar').getByRole('button')).toHaveCount(9 + 8);
  await expect(page.getByRole('toolbar').locator('[aria-pressed]')).toHaveCount(0);
});

test('the focus stays at the table when a result is closed and when a rematch begins', async ({ page, table }) => {
  await openMatch(page, opening({ rules: 'pagat target=0', hands: ['8H 7S 6D', 'KS QH 2C'], moves: '8H>N 7S>N' }));
  await press(page, 'c', 'Enter', '2');
  await expect(table.result).toBeVisible();
  await press(page, 'Escape');
  await expect(page.getByRole('button', { name: 'Result' })).toBeFocused();
  await press(page, 'Enter');
  await page.getByRole('button', { name: 'Rematch' }).press('Enter');
  await expect(page.locator('.held:focus')).toHaveCount(1);
});

test('Shift and an arrow move a card along the hand, and the focus goes with it', async ({ page, table }) => {
  await openMatch(page, opening());
  await press(page, 'c', 'Shift+ArrowRight', 'Shift+ArrowRight');
  expect((await table.shown()).hand.slice(0, 3)).toEqual(['QH', 'JD', 'KS']);
  await expect(table.card('KS')).toBeFocused();
});

test('what happens behind a dialog is announced inside it', async ({ page, table }) => {
  const held = [];
  await page.route('**/thinking.worker*', (route) => held.push(route));
  await openMatch(
    page,
    opening({ hands: ['8H 7S 6D', 'KH AS 2C'], sides: '9C 9D 6S 6C', stock: '2D AH 3S', moves: 'end' }),
  );
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(table.dialog.locator('[aria-live]')).toContainText('You drew the 3 of spades. Your turn');

  await page.getByRole('log').evaluate((log) => {
    log.removeAttribute('role');
    log.append('Only this is new');
  });
  await expect(table.dialog.locator('[aria-live] p').last()).toHaveText('Only this is new');
});
