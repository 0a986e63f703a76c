import { expectAccessible } from './support/accessibility.ts';
import { opening } from './support/positions.ts';
import { openMatch, savedMatch } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const INDEX = { position: { x: 10, y: 24 } };
const DEFAULTS = { oneTap: true, autoEnd: true };
const ONE_PLAY = { hands: ['8H AH AD', 'AC 2S 2C'], sides: '9C 9D 6S 6C', stock: '2D 2H KS' };
const LAST_CARD = { hands: ['8H 7S 6D', 'KS QH 2C'], moves: '8H>N 7S>N' };

async function stopClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

test('a double tap plays one card, though the next slides under the finger', async ({ page, table }) => {
  await page.clock.install();
  await openMatch(page, opening(), DEFAULTS);
  const { x, y } = await table.card('8H').boundingBox();
  await stopClock(page);
  await page.touchscreen.tap(x + 30, y + 30);
  await page.clock.runFor(200);
  expect((await table.card('7S').boundingBox()).x).toBeLessThan(x + 30);
  await page.touchscreen.tap(x + 30, y + 30);
  await page.clock.resume();
  expect((await table.shown()).piles.N).toEqual(['9C', '8H']);
});

test('a tap plays as the finger lifts, and a finger that slides away and back plays nothing', async ({
  page,
  table,
}) => {
  await openMatch(page, opening(), DEFAULTS);
  const { x, y } = await table.card('8H').boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  const onCard = { x: x + 10, y: y + 24 };
  await touch('touchStart', onCard);
  await touch('touchMove', { ...onCard, y: y - 20 });
  await touch('touchMove', onCard);
  await touch('touchEnd');
  expect((await table.shown()).piles.N).toEqual(['9C']);

  const laidAtLift = () => document.querySelector('.card[data-card="8H"]').style.transform;
  const before = await page.evaluate(laidAtLift);
  await page.evaluate(`addEventListener('touchend', () => (window.atLift = (${laidAtLift})()))`);
  await page.touchscreen.tap(onCard.x, onCard.y);
  expect((await table.shown()).piles.N).toEqual(['9C', '8H']);
  expect(await page.evaluate((before) => window.atLift !== undefined && window.atLift !== before, before)).toBe(true);
});

test('a move is answered without measuring the page or reading storage, by the same element', async ({
  page,
  table,
}) => {
  await openMatch(page, opening(), { ...DEFAULTS, speed: 'normal' });
  const card = await table.drawn('8H').elementHandle();
  const { x, y } = await table.card('8H').boundingBox();
  await page.evaluate(() => {
    window.reads = [];
    for (const [owner, name] of [
      [Element.prototype, 'getBoundingClientRect'],
      [Storage.prototype, 'getItem'],
    ]) {
      const read = owner[name];
      owner[name] = function (...args) {
        window.reads.push(name);
        return read.apply(this, args);
      };
    }
    addEventListener('click', () =>
      requestAnimationFrame(() => {
        window.readsInFrame = [...window.reads];
      }),
    );
  });
  await page.touchscreen.tap(x + 10, y + 24);
  await table.shown();
  expect(await page.evaluate(() => window.readsInFrame)).toEqual([]);
  expect(await card.getAttribute('data-holder')).toBe('N');
});

test('a turn with nothing left ends by itself, but waits under a dialog and after a touch', async ({ page, table }) => {
  await page.clock.install();
  await openMatch(page, opening(ONE_PLAY), DEFAULTS);
  await stopClock(page);
  await table.card('8H').tap(INDEX);
  await page.clock.runFor(200);
  await expect(table.status).toContainText('Your turn is ending');
  await page.keyboard.press('Tab');
  await page.getByRole('button', { name: 'Menu' }).dispatchEvent('click');
  await page.clock.runFor(5000);
  await table.dialog.getByRole('button', { name: 'Close' }).dispatchEvent('click');
  await expect(table.status).toContainText('Your turn is ending');
  await table.status.tap({ position: { x: 5, y: 5 } });
  await page.clock.runFor(5000);
  await expect(table.status).toContainText('End your turn when you are ready');

  await table.undo.tap();
  await page.clock.resume();
  await table.card('8H').tap(INDEX);
  await expect(table.card('KS')).toBeVisible();
  expect((await savedMatch(page)).deal.turns).toHaveLength(2);
});

test('the stock says why it gives no card', async ({ page, table }) => {
  await openMatch(page, opening());
  await page.getByRole('button', { name: 'Stock: 33 cards' }).tap();
  await expect(table.status).toContainText('You have had this turn’s draw');
});

test('a card dragged along the hand stays there, also after a reload, until Sort', async ({ page, table }) => {
  await openMatch(page, opening());
  const [from, to] = await Promise.all(['KS', '8H'].map((card) => table.card(card).boundingBox()));
  await page.mouse.move(from.x + 10, from.y + 30);
  await page.mouse.down();
  await page.mouse.move(to.x + 10, to.y + 30, { steps: 5 });
  await page.mouse.up();
  await page.reload();
  await expect(table.card('KS')).toBeVisible();
  expect((await table.shown()).hand.join(' ')).toBe('QH JD 8H KS 7S 6D 3C 2D');
  await page.getByRole('button', { name: 'Sort' }).tap();
  expect((await table.shown()).hand.join(' ')).toBe('KS QH JD 8H 7S 6D 3C 2D');
});

test('a win is celebrated until a touch, and its result folds the arithmetic away', async ({ page, table }) => {
  await page.clock.install();
  await openMatch(page, opening({ ...LAST_CARD, rules: 'pagat target=10' }), { ...DEFAULTS, speed: 'normal' });
  await stopClock(page);
  await table.card('6D').tap(INDEX);
  await expect(async () => {
    await page.clock.runFor(200);
    expect(await page.locator('.celebration').isVisible()).toBe(true);
  }).toPass({ intervals: [50] });
  await expect(page.locator('.celebration')).toContainText('You win the match!');
  await page.clock.runFor(200);
  await page.touchscreen.tap(180, 100);
  await expect(table.result.getByRole('heading', { level: 2 })).toHaveText('You win the match!');
  await page.clock.resume();
  await expect(table.result.getByRole('img', { name: 'King of spades' })).toBeHidden();
  await expectAccessible(page);
});

test('chips in a result are called chips won', async ({ page, table }) => {
  await openMatch(page, opening({ ...LAST_CARD, rules: 'chips', moves: '8H>N 7S>N 6D>N' }));
  await expect(table.result.getByRole('listitem').first()).toContainText('5 won');
  await expect(table.result).toContainText('Paying into the pot never lowers them');
});

test('an opponent on two cards stands out, and says so', async ({ page, table }) => {
  await openMatch(page, opening({ hands: ['8H 7S 6D', 'KH QS 2C'], sides: '9C 9D 6S 6C', stock: '2D AH 9S' }));
  await expect(page.locator('[data-few]')).toHaveCount(0);
  await table.endTurn.tap();
  await expect(page.locator('[data-few]')).toContainText('Bo');
  await expect(table.spoken).toContainText('Bo has only 2 cards left');
});

test('a bot whose download hangs is said to be loading', async ({ page, table }) => {
  await page.clock.install();
  await page.route('**/thinking.worker*', () => {});
  await openMatch(page, opening({ moves: 'end' }));
  await page.clock.runFor(6000);
  await expect(page.getByRole('alert')).toContainText('still loading');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.clock.runFor(40_000);
  await page.getByRole('button', { name: 'Try again' }).tap();
  expect(await table.awaitTurn()).toBe(true);
});

test('the felt, the backs and a face can be chosen, and keys are not offered to a phone', async ({ newDevice }) => {
  const page = await newDevice({ isMobile: true });
  await openMatch(page, opening());
  await page.getByRole('button', { name: 'Menu' }).tap();
  await page.getByRole('button', { name: 'Settings' }).tap();
  await expect(page.getByLabel('Single-key shortcuts')).toBeHidden();
  await page.getByRole('radio', { name: 'Wine' }).check();
  await page.getByRole('radio', { name: 'Blue waves' }).check();
  await page.locator('summary', { hasText: 'Your face' }).tap();
  await page.getByRole('radio', { name: 'Grandmother with a bun' }).check();
  await page.reload();
  await expect(page.locator('.table')).toHaveCSS('background-color', 'rgb(114, 34, 54)');
  await expect(page.locator('.stock .card-back')).toHaveCSS('background-image', /waves/);
  await expect(page.locator('.my-seat img')).toHaveAttribute('src', /grandma-bun/);
  await page.close();
});
