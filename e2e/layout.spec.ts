import { LANGUAGE_CODES } from '../src/text/languages.ts';
import { crowded, opening, sixPlayers } from './support/positions.ts';
import { openMatch } from './support/storage.ts';
import { expect, SIZES, test } from './support/test.ts';

/** Runs in the page: all that is cut off, covered or too small. */
function faults() {
  const found = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push('the page scrolls');
  const parts = '.table button:not([tabindex="-1"]), [data-card]:not([hidden]), .seat';
  for (const element of document.querySelectorAll(parts)) {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const name = element.dataset.card ?? element.ariaLabel ?? element.textContent;
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) found.push(`${name} is cut off`);
    if (Math.min(width, height) < 44) found.push(`${name} is under 44 px`);
  }
  const cardsOn = (holder) =>
    [...document.querySelectorAll(`.card[data-holder="${holder}"]`)].sort(
      (one, other) => one.dataset.order - other.dataset.order,
    );
  const pileEnds = [...document.querySelectorAll('[data-pile]')].flatMap((pile) =>
    cardsOn(pile.dataset.pile).filter((_, index, cards) => index === 0 || index === cards.length - 1),
  );
  // Touches go through the cards to the buttons, and this check needs the opposite.
  document.querySelector('.cards').style.cssText = 'pointer-events: auto; z-index: 12';
  for (const card of [...pileEnds, ...cardsOn('hand')]) {
    for (const mark of [...card.querySelectorAll('text, .pip')].slice(0, card.dataset.card === '*' ? 1 : 2)) {
      const { left, top, width, height } = mark.getBoundingClientRect();
      const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
      if (!card.contains(onTop)) found.push(`the index of ${card.dataset.card} is covered`);
    }
  }
  return found;
}

for (const [size, viewport] of Object.entries(SIZES)) {
  for (const [name, position] of Object.entries({
    'six players': sixPlayers,
    'a 13-card pile and a 25-card hand': crowded,
  })) {
    test(`${name} fit a ${size}, with every index showing`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await openMatch(page, position());
      expect(await page.evaluate(faults)).toEqual([]);
    });
  }
}

test('the crowded table is as crowded as it says', async ({ page, table }) => {
  await openMatch(page, crowded());
  const { hand, piles } = await table.shown();
  expect([hand.length, piles.NE.length]).toEqual([25, 13]);
});

test('large cards in Spanish fit a phone too', async ({ page }) => {
  await openMatch(page, sixPlayers(), { largeCards: true, highContrast: true, language: 'es' });
  expect(await page.evaluate(faults)).toEqual([]);
});

/** Runs in the page: the words that a player needs whole, where they are cut short. */
function cutWords() {
  const words = [...document.querySelectorAll('.status-words > *, .my-seat .seat > *, .end-turn')];
  return words.filter((word) => word.scrollWidth > word.clientWidth).map((word) => word.textContent);
}

for (const language of LANGUAGE_CODES) {
  test(`a large browser font cuts no words short on a phone, in ${language}`, async ({ page }) => {
    const browser = await page.context().newCDPSession(page);
    await browser.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
    await openMatch(page, sixPlayers(), { language });
    await expect(page.locator('.table')).toHaveCSS('font-size', '24px');
    expect(await page.evaluate(cutWords)).toEqual([]);
  });
}

test('a phone zoomed to 200% cuts no words short', async ({ page }) => {
  await page.setViewportSize({ width: 180, height: 320 });
  await openMatch(page, sixPlayers(), { language: 'es' });
  expect(await page.evaluate(cutWords)).toEqual([]);
});

test('a result can be read on a phone zoomed to 200%', async ({ page, table }) => {
  await page.setViewportSize({ width: 180, height: 320 });
  await openMatch(page, opening({ rules: 'pagat target=0', hands: ['8H 7S 6D', 'KS QH 2C'], moves: '8H>N 7S>N 6D>N' }));
  await table.result.getByText('How it was counted').tap();
  const king = table.result.getByRole('img', { name: 'King of spades' });
  await king.evaluate((card) => card.scrollIntoView({ block: 'center' }));
  await expect(king).toBeInViewport({ ratio: 0.99 });
  await table.result.getByRole('button', { name: 'Rematch' }).tap();
  await expect(table.result).toBeHidden();
});

test('a hand of seven takes one row of a result on a phone', async ({ page, table }) => {
  await openMatch(
    page,
    opening({
      rules: 'pagat',
      hands: ['8H 7S 6D 5C 4H 3S 2D', 'AS AH AD AC 2S 2C 9D'],
      moves: '8H>N 7S>N 6D>N 5C>N 4H>N 3S>N 2D>N',
      stock: '',
    }),
  );
  await table.result.getByText('How it was counted').tap();
  await expect(table.result.locator('.card-row li')).toHaveCount(7);
  const tops = await table.result.locator('.card-row li').evaluateAll((cards) => cards.map((card) => card.offsetTop));
  expect(new Set(tops).size).toBe(1);
});

test('six names can be told apart on a phone’s score sheet', async ({ page, table }) => {
  await openMatch(page, sixPlayers());
  await page.getByRole('button', { name: 'Score' }).tap();
  const name = await table.dialog.getByText('Grandma Philomena Louise').boundingBox();
  const column = await table.dialog.getByRole('columnheader', { name: 'Grandma' }).boundingBox();
  expect(name.width).toBeLessThanOrEqual(column.width);
  expect(name.height).toBeGreaterThan(100);
});

test('cards that close up in the hand do not cover the last one on their way', async ({ page, table }) => {
  await openMatch(page, opening(), { speed: 'normal' });
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
      const flight = animate.apply(this, how);
      flight.pause();
      return flight;
    };
  });
  await table.tap('8H>N');
  await expect(table.card('8H')).toBeHidden();
  const layers = await page
    .locator('.card[data-holder="hand"]')
    .evaluateAll((cards) => cards.map(({ style, dataset }) => style.zIndex - dataset.order));
  expect(new Set(layers).size).toBe(1);
});

test('a laptop zoomed to 200% still holds the whole table', async ({ page }) => {
  await page.setViewportSize({ width: 720, height: 450 });
  await openMatch(page, sixPlayers());
  expect(await page.evaluate(faults)).toEqual([]);
});

for (const size of ['phone', 'phone on its side']) {
  test(`large cards are larger on a ${size}, on the piles and in the hand`, async ({ page, table }) => {
    const heights = () =>
      Promise.all(
        ['9C', '8H'].map(async (card) => (await table.drawn(card).locator('text').first().boundingBox()).height),
      );
    await page.setViewportSize(SIZES[size]);
    await openMatch(page, opening());
    const [onPile, inHand] = await heights();
    await page.getByRole('button', { name: 'Menu' }).tap();
    await page.getByRole('button', { name: 'Settings' }).tap();
    await page.getByLabel('Large cards').check();
    await page.keyboard.press('Escape');
    await expect.poll(async () => (await heights())[0] / onPile).toBeGreaterThan(1.9);
    expect((await heights())[1] / inHand).toBeGreaterThan(1.4);
    expect(await page.evaluate(faults)).toEqual([]);
  });
}

test('each card of a usual hand has 44 px to itself on a phone, and large cards are larger', async ({
  page,
  table,
}) => {
  const narrowest = () =>
    page.locator('.held').evaluateAll((cards) => {
      const widthOf = (card) => {
        const { left, top, width } = card.getBoundingClientRect();
        const across = Array.from({ length: width }, (_, x) => document.elementFromPoint(left + x + 0.5, top + 20));
        return across.filter((hit) => hit === card).length;
      };
      return Math.min(...cards.map(widthOf));
    });
  await openMatch(page, opening());
  const usual = await table.card('8H').boundingBox();
  expect(await narrowest()).toBeGreaterThanOrEqual(44);
  await page.getByRole('button', { name: 'Menu' }).tap();
  await page.getByRole('button', { name: 'Settings' }).tap();
  await page.getByLabel('Large cards').check();
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await table.card('8H').boundingBox()).width / usual.width).toBeGreaterThan(1.1);
  await expect.poll(narrowest).toBeGreaterThanOrEqual(44);
});

test('the name, the points and the stock’s count fit small screens, and the hand keeps off a laptop’s edge', async ({
  page,
  table,
}) => {
  const match = sixPlayers();
  const players = match.players.with(0, { name: 'Jugador 1', bot: null });
  await openMatch(page, { ...match, players }, { largeCards: true, language: 'es' });
  const bottomOf = (part) => part.evaluate((element) => element.getBoundingClientRect().bottom);
  for (const [width, height] of [
    [640, 360],
    [320, 568],
    [1280, 620],
  ]) {
    await page.setViewportSize({ width, height });
    await table.shown();
    await table.shown();
    expect(await page.evaluate(cutWords)).toEqual([]);
    expect(await bottomOf(page.locator('.stock-count'))).toBeLessThanOrEqual(await bottomOf(page.locator('.stock')));
    expect(await bottomOf(page.locator('.held').last())).toBeLessThanOrEqual(height - 20);
  }
});

/** Runs in the page: what the bubble that shows lies over. */
function underBubble() {
  const boxes = (all) => [...document.querySelectorAll(all)].map((part) => [part, part.getBoundingClientRect()]);
  const [[, bubble]] = boxes('.speech').filter(([, box]) => box.width > 0);
  return boxes('button:not([tabindex="-1"]), .seat-name, .seat-score, .seat-cards')
    .filter(([, box]) => box.left < bubble.right - 1 && box.right > bubble.left + 1)
    .filter(([, box]) => box.top < bubble.bottom - 1 && box.bottom > bubble.top + 1)
    .map(([part]) => part.ariaLabel ?? part.textContent);
}

for (const bots of [1, 5]) {
  test(`a bubble covers no control, name or score at a table of ${bots + 1}`, async ({ page }) => {
    const { players } = sixPlayers();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await openMatch(
      page,
      bots === 1
        ? opening()
        : opening({ players, hands: ['K', 'Q', '10', '8', '7', '6'].map((rank) => `${rank}S ${rank}H ${rank}D`) }),
      {
        language: 'es',
      },
    );
    await page.clock.runFor(500);
    for (const size of [...Object.values(SIZES), { width: 320, height: 568 }, { width: 900, height: 620 }]) {
      await page.setViewportSize(size);
      // The table is laid out for the new size in a frame of the browser's own, which the clock does not hold back.
      await page.evaluate(() => new Promise((resolve) => new ResizeObserver(resolve).observe(document.body)));
      await page.clock.runFor(100);
      await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
      expect(await page.evaluate(underBubble)).toEqual([]);
    }
  });
}

test('six plates on a phone show whole Spanish names, clear of the dealer’s mark', async ({ page }) => {
  const match = sixPlayers();
  const players = match.players.map((player, seat) => ({ ...player, name: `Jugador ${seat + 1}` }));
  await openMatch(page, { ...match, players }, { language: 'es' });
  const cut = await page
    .locator('.seat-name')
    .evaluateAll((names) => names.map((name) => name.scrollWidth > name.clientWidth));
  expect(cut).toEqual(Array(6).fill(false));
  const name = await page.locator('.seat:has(.dealer) .seat-name').boundingBox();
  expect((await page.locator('.dealer').boundingBox()).y).toBeGreaterThanOrEqual(name.y + name.height);
});

test('the left-handed table has End turn on the left', async ({ page, table }) => {
  await openMatch(page, sixPlayers(), { leftHanded: true });
  expect((await table.endTurn.boundingBox()).x).toBeLessThan(20);
  expect(await page.evaluate(faults)).toEqual([]);
});
