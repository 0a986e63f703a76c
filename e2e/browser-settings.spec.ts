import { readdirSync, readFileSync } from 'node:fs';
import { ANN, BOT } from '../src/record/testing/arranged.ts';
import { opening } from './support/positions.ts';
import { openMatch } from './support/storage.ts';
import { expect, test } from './support/test.ts';

/** Runs in the page. Like Chrome's translator, it joins neighboring texts, puts `font` elements in their place, and goes on. */
function translateToCapitals() {
  function translate() {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const parents = new Set();
    while (texts.nextNode()) parents.add(texts.currentNode.parentElement);
    for (const parent of parents) {
      if (parent.closest('font, [translate="no"], noscript')) continue;
      parent.normalize();
      for (const text of [...parent.childNodes].filter((node) => node instanceof Text && node.data.trim())) {
        const [outer, inner] = [document.createElement('font'), document.createElement('font')];
        inner.append(text.data.toUpperCase());
        outer.append(inner);
        text.replaceWith(outer);
      }
    }
  }
  translate();
  new MutationObserver(() => setTimeout(translate)).observe(document.body, { subtree: true, childList: true });
}

test('under the browser’s translator, the table says all that it says without', async ({ page, newDevice }) => {
  const plain = await newDevice();
  const wordsOf = (one) => one.locator('#root').textContent();
  const steps = ['I am Ann', '8 of hearts', 'North side', 'Undo', 'End turn', 'I am Cy', 'End turn', 'I am Ann'];
  for (const one of [page, plain]) await openMatch(one, opening({ players: [ANN, { name: 'Cy', bot: null }] }));
  await page.evaluate(translateToCapitals);
  const title = await page.locator('h1 > font').elementHandle();
  for (const name of steps) {
    for (const one of [page, plain]) await one.getByRole('button', { name }).tap({ position: { x: 10, y: 24 } });
    await expect(async () => expect(await wordsOf(page)).toBe((await wordsOf(plain)).toUpperCase())).toPass();
  }
  await expect(page.locator('.stock-count > font')).toHaveText('31');
  expect(await title.evaluate((font) => font.isConnected), 'unchanged words keep their translation').toBe(true);
});

test('a right-to-left name leaves the sentence around it in order', async ({ page, table }) => {
  const hands = ['KS QH 3C JD 2H 2C 9D', '8H 7S AS AH AD AC 2S'];
  await openMatch(page, opening({ players: [ANN, { ...BOT, name: 'דנה' }], hands, moves: 'end 8H>N 7S>N end' }));
  const recap = table.status.getByText('דנה');
  const lefts = await recap.evaluate(({ firstChild: text }) =>
    ['ד', '8', '7'].map((letter) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(letter));
      range.setEnd(text, text.data.indexOf(letter) + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(lefts).toEqual(lefts.toSorted((one, other) => one - other));
});

test('a contrast theme’s ink stands on its own ground', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'light' });
  await openMatch(page, opening());
  await expect(page.locator('.table')).toHaveCSS('background-image', 'none');
  await expect(page.locator('.table')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  for (const icon of await page.locator('.icon').all()) await expect(icon).toHaveCSS('stroke', 'rgb(0, 0, 0)');
});

test('a browser’s forced dark mode leaves the cards of the light theme as they are', async ({ page, table }) => {
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await openMatch(page, opening(), { theme: 'light' });
  const picture = () => table.drawn('9C').screenshot();
  const before = await picture();
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await picture()).equals(before)).toBe(true);
});

test('the audio device rests between sounds', async ({ page, table }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.heardWhile = this.context.state;
      start.apply(this, times);
    };
  });
  await page.clock.install();
  await openMatch(page, opening(), { sound: true });
  const state = () => page.evaluate(() => window.audio?.state);
  await table.tap('8H>N');
  await expect.poll(state).toBe('running');
  await page.clock.fastForward(5000);
  await expect.poll(state).toBe('suspended');
  // No press wakes it, as when another player moves.
  await page.evaluate(() => delete window.heardWhile);
  await table.undo.dispatchEvent('click');
  await expect.poll(() => page.evaluate(() => window.heardWhile)).toBe('running');
});

test('no script imports the worker’s entry, which WebKit would run a second time', () => {
  const scripts = readdirSync('dist/web/assets').filter((name) => name.endsWith('.js'));
  const entry = scripts.find((name) => name.startsWith('thinking.worker-'));
  const users = scripts.filter((name) => readFileSync(`dist/web/assets/${name}`, 'utf8').includes(entry));
  expect(users).toEqual([expect.stringMatching(/^app-/)]);
});
