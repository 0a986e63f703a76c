import { opening, sixPlayers } from './support/positions.ts';
import { openMatch, savedMatch } from './support/storage.ts';
import { expect, SIZES, test } from './support/test.ts';

const INDEX = { position: { x: 10, y: 24 } };

for (const [size, pointer] of [
  ['phone', 'finger'],
  ['desktop', 'mouse'],
]) {
  test(`cards and whole piles are dragged by ${pointer} on a ${size}`, async ({ page, table }) => {
    await page.setViewportSize(SIZES[size]);
    await openMatch(page, opening());
    for (const move of ['KS>NE', 'QH>NE', 'W>NE', 'S>E', '8H>N', '7S>N', '6D>S', 'JD>W'])
      await table.drag(move, pointer);
    await table.drag('3C>N', pointer);
    await expect(table.status).toContainText('A black 3 needs a red 4');
    await table.drag('E>S', pointer);
    await expect(table.status).toContainText('A red 5 needs a black 6');
    await table.drag('S>N', pointer);
    expect(await table.shown()).toMatchObject({
      hand: ['3C', '2D'],
      piles: { N: ['9C', '8H', '7S', '6D'], E: ['5D', '4S'], S: [], W: ['JD'], NE: ['KS', 'QH', 'JS'] },
    });
    await expect(page.locator('.dragged')).toHaveCount(0);
  });
}

test('selecting shows where a card can go, and an illegal try says why and changes nothing', async ({
  page,
  table,
}) => {
  await openMatch(page, opening());
  const before = await table.shown();
  await table.card('KS').tap(INDEX);
  await expect(page.locator('[data-mark="target"]')).toHaveCount(4);
  await table.tap('8H>E');
  await expect(table.status).toContainText('A red 8 needs a black 9');
  await expect(page.locator('[data-mark="target"]')).toHaveAttribute('data-pile', 'N');
  await table.pile('NE').tap();
  await expect(table.status).toContainText('Only a King can start a corner');
  expect(await table.shown()).toEqual(before);
});

test('a run takes a double click and one press, and undo takes it back but not the draw', async ({ page, table }) => {
  await openMatch(page, opening());
  const before = await table.shown();
  await table.card('8H').dblclick(INDEX);
  await page.getByRole('button', { name: 'Add the 7 of spades and the 6 of diamonds' }).tap();
  expect((await table.shown()).piles.N).toEqual(['9C', '8H', '7S', '6D']);

  for (let undone = 0; undone < 3; undone++) await table.undo.tap();
  expect(await table.shown()).toEqual(before);
  await expect(table.undo).toBeDisabled();
  await expect(table.card('2D')).toHaveAccessibleName('2 of diamonds, just drawn');
});

test('a joker asks what it stands for only where that is open', async ({ page, table }) => {
  await openMatch(page, opening({ rules: 'classic jokers=2', hands: ['* * 3C', 'AS AH AD'] }));
  await table.tap({ kind: 'card', card: '*8H', to: 'N' });
  await expect(table.pile('N')).toHaveAccessibleName(/down to joker as 8 of (hearts|diamonds)/);
  await table.tap({ kind: 'card', card: '*KH', to: 'NE' });
  await expect(page.locator('.joker-choices button')).toHaveCount(2);
  await table.dialog.getByRole('button', { name: /King of (hearts|diamonds)/ }).tap();
  await expect(table.pile('NE')).toHaveAccessibleName(/joker as King of (hearts|diamonds)/);
});

test('what others did since your turn can be read, and a pile can be opened', async ({ page, table }) => {
  await openMatch(page, opening({ hands: ['8H 7S 6D', 'KH QS 2C'], moves: 'end KH>NE QS>NE S>E end' }));
  await expect(table.status).toContainText(/Bo: K♥.?, Q♠.?, moved a pile/);
  await expect(page.locator('.card[data-new]:not([data-holder="hand"])')).toHaveCount(1);
  await page.getByRole('button', { name: 'What happened' }).tap();
  await expect(table.dialog).toContainText(
    'Bo played the King of hearts and the Queen of spades on the north-east corner.',
  );
  await table.dialog.getByRole('button', { name: 'Close' }).tap();

  await table.pile('NE').tap();
  await page.getByRole('button', { name: 'See 2 cards' }).tap();
  await expect(table.dialog.getByRole('img')).toHaveCount(2);
});

test("an opponent's card flies from their seat to the pile", async ({ page, table }) => {
  await page.addInitScript(() => {
    window.flown = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (keyframes, timing) {
      if (timing.duration > 0) window.flown.push(this.dataset.card ?? 'back');
      return animate.call(this, keyframes, timing);
    };
  });
  await openMatch(page, opening({ hands: ['8H 7S 6D', 'KH AS 2C'], stock: '2D AH 9S' }), { speed: 'fast' });
  expect(await page.evaluate(() => window.flown.splice(0))).toEqual(expect.arrayContaining(['8H', '9C', 'back']));
  await table.endTurn.tap();
  await expect(table.card('9S')).toBeVisible();
  expect(await page.evaluate(() => window.flown)).toEqual(expect.arrayContaining(['back', 'KH', '9S']));
});

test('a played card flies over the hand, and lies in its pile once it has landed', async ({ page, table }) => {
  await openMatch(page, opening(), { speed: 'fast' });
  // The card that is drawn lands last.
  await expect.poll(() => table.drawn('2D').evaluate((shown) => shown.getAnimations().length)).toBe(0);
  await table.drawn('8H').evaluate((shown) => {
    shown.animate = (...how) => {
      const flight = Element.prototype.animate.apply(shown, how);
      flight.pause();
      return flight;
    };
  });
  await table.tap('8H>N');
  const card = table.drawn('8H');
  const layerOf = async (element) => Number(await element.evaluate((shown) => getComputedStyle(shown).zIndex));
  expect(await layerOf(card)).toBeGreaterThan(await layerOf(table.drawn('2D')));

  await card.evaluate((shown) => {
    for (const flight of shown.getAnimations()) flight.play();
  });
  await expect.poll(() => layerOf(card)).toBe((await layerOf(table.drawn('9C'))) + 1);
});

test('with the stock empty, passing with a move left is asked about first', async ({ page, table }) => {
  await openMatch(page, sixPlayers());
  await expect(table.status).toContainText('Your turn Bo: played 4');
  await table.endTurn.tap();
  await expect(table.dialog).toContainText('If everyone passes, the deal ends');
  await table.dialog.getByRole('button', { name: 'Look again' }).tap();
  expect((await savedMatch(page)).deal.turn).toBe(0);
});

test('help for young players marks what can be played, and asks before a play is left', async ({ page, table }) => {
  await openMatch(page, opening(), { childHelp: true });
  await expect(page.getByRole('button', { name: 'can be played' })).toHaveCount(3);
  await expect(table.drawn('8H')).toHaveAttribute('data-mark', 'playable');
  await table.endTurn.tap();
  await table.dialog.getByRole('button', { name: 'End my turn' }).tap();
  expect((await savedMatch(page)).deal.turns.length).toBeGreaterThan(0);
});

test('the hand can be sorted', async ({ page, table }) => {
  await openMatch(page, opening());
  for (const order of ['KS QH JD 8H 7S 6D 3C 2D', 'KS 7S 3C QH JD 8H 6D 2D', '8H 7S 6D KS QH 3C JD 2D']) {
    expect((await table.shown()).hand.join(' ')).toBe(order);
    await page.getByRole('button', { name: 'Sort' }).tap();
  }
});
