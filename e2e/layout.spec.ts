import { crowded, opening, sixPlayers } from './support/positions.ts';
import { openMatch } from './support/storage.ts';
import { expect, SIZES, test } from './support/test.ts';

/** Runs in the page: all that is cut off, covered or too small. */
function faults() {
  const found = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push('the page scrolls');
  for (const element of document.querySelectorAll('.table button, [data-card], .seat')) {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const name = element.dataset.card ?? element.ariaLabel ?? element.textContent;
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) found.push(`${name} is cut off`);
    if (Math.min(width, height) < 44) found.push(`${name} is under 44 px`);
  }
  const pileEnds = [...document.querySelectorAll('[data-pile]')].flatMap((pile) => {
    const cards = [...pile.querySelectorAll('[data-card]')];
    return cards.filter((_, index) => index === 0 || index === cards.length - 1);
  });
  for (const card of [...pileEnds, ...document.querySelectorAll('.held')]) {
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

for (const language of ['en', 'es']) {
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
  const { x, y } = await table.card('2D').boundingBox();
  const cardAt = (spot) => document.elementFromPoint(...spot).closest('[data-card]').dataset.card;
  expect(await page.evaluate(cardAt, [x + 10, y + 24])).toBe('2D');
});

test('a laptop zoomed to 200% still holds the whole table', async ({ page }) => {
  await page.setViewportSize({ width: 720, height: 450 });
  await openMatch(page, sixPlayers());
  expect(await page.evaluate(faults)).toEqual([]);
});
