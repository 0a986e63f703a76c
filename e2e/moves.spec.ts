import { opening, sixPlayers } from './support/positions.ts';
import { openMatch, savedMatch } from './support/storage.ts';
import { expect, SIZES, test } from './support/test.ts';

const INDEX = { position: { x: 10, y: 24 } };
/** Bo holds nothing that can be played, so he passes. */
const STUCK_BOT = { hands: ['8H 7S 6D KS QH 3C JD', 'AS AH AD AC 2S 2C 2H'], stock: '2D 6C 6S 6H' };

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
  await expect(page.locator('[data-target]')).toHaveCount(4);
  await table.tap('8H>E');
  await expect(table.status).toContainText('A red 8 needs a black 9');
  await expect(page.locator('[data-target]')).toHaveAttribute('data-pile', 'N');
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

test('a double click on End turn ends one turn, even against an instant bot', async ({ page, table }) => {
  await page.clock.install();
  await openMatch(page, opening(STUCK_BOT));
  await page.clock.pauseAt(Date.now() + 600_000);
  await table.endTurn.click();
  // The page's clock moves only as far as the bot needs, so the second click is always a quick one.
  await expect(async () => {
    await page.clock.runFor(2);
    expect((await savedMatch(page)).deal.turns).toHaveLength(2);
  }).toPass({ intervals: [200] });
  await table.endTurn.click({ force: true });
  expect((await savedMatch(page)).deal.turns).toHaveLength(2);
});

test('what others did since your turn can be read, and a pile can be opened', async ({ page, table }) => {
  await openMatch(page, opening({ hands: ['8H 7S 6D', 'KH QS 2C'], moves: 'end KH>NE QS>NE S>E end' }));
  await expect(table.status).toContainText(/Bo: K♥.?, Q♠.?, moved a pile/);
  await expect(page.locator('[data-recent]')).toHaveCount(2);
  await page.getByRole('button', { name: 'What happened' }).tap();
  await expect(table.dialog).toContainText('Bo played the King of hearts on the north-east corner.');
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
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
      const flight = animate.apply(this, how);
      if (this.matches('.laid[data-card="8H"]')) flight.pause();
      return flight;
    };
  });
  await openMatch(page, opening(), { speed: 'fast' });
  await table.tap('8H>N');
  const card = table.pile('N').locator('[data-card="8H"]');
  const layerOf = async (element) => Number(await element.evaluate((shown) => getComputedStyle(shown).zIndex));
  expect(await layerOf(card)).toBeGreaterThan(await layerOf(table.card('7S')));

  await card.evaluate((shown) => {
    for (const flight of shown.getAnimations()) flight.play();
  });
  await expect.poll(() => layerOf(card)).toBe(await layerOf(table.pile('N').locator('[data-card="9C"]')));
});

test('the setting passes for you only while you have no move', async ({ page, table }) => {
  const stuck = { hands: ['AS AH AD', 'AC 2S 2C'], sides: '9C 9D 6S 6C', stock: '2D 2H KS' };
  await openMatch(page, opening(stuck), { autoPass: true });
  await expect(table.card('KS')).toBeVisible();
  await expect(table.endTurn).toBeEnabled();
  expect((await savedMatch(page)).deal.turns).toHaveLength(2);
});

test('an impasse is announced, with a nudge for an overlooked move', async ({ page, table }) => {
  await openMatch(page, sixPlayers());
  await expect(table.status).toContainText('Look again: you have a move 6 passes in a row end the deal');
  await table.endTurn.tap();
  await expect(table.dialog).toContainText('If everyone passes, the deal ends');
  await table.dialog.getByRole('button', { name: 'Look again' }).tap();
  expect((await savedMatch(page)).deal.turn).toBe(0);
});

test('help for young players marks what can be played, and asks before a play is left', async ({ page, table }) => {
  await openMatch(page, opening(), { childHelp: true });
  await expect(page.getByRole('button', { name: 'can be played' })).toHaveCount(3);
  await expect(table.card('8H')).toHaveAttribute('data-playable');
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
