import { expectAccessible } from './support/accessibility.ts';
import { opening } from './support/positions.ts';
import { openMatch, seedSettings } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const CHILD = { childHelp: true, oneTap: true, sound: true };
const INDEX = { position: { x: 10, y: 24 } };

/** Runs in the page: a device like an iPhone, whose own voice comes late and speaks only once it has been touched. */
function standInForSpeech() {
  const voices = [{ name: 'far away', lang: 'en-US', localService: false, default: true }];
  const synthesis = new EventTarget();
  window.heard = [];
  window.addVoice = () => {
    voices.push({ name: 'own', lang: 'en-GB', localService: true });
    synthesis.dispatchEvent(new Event('voiceschanged'));
  };
  addEventListener('touchstart', () => Object.assign(window, { isTouched: true }));
  synthesis.getVoices = () => voices;
  synthesis.cancel = () => {};
  synthesis.speak = (utterance) => {
    if (!window.isTouched) return;
    window.heard.push(`${utterance.voice.name}: ${utterance.text}`);
    utterance.onstart();
  };
  Object.defineProperty(window, 'speechSynthesis', { value: synthesis });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
}

const heard = (page) => page.evaluate(() => window.heard);

test('the voice is the device’s own, waits for the list and for a touch, and obeys the sound switch', async ({
  page,
  table,
}) => {
  await page.addInitScript(standInForSpeech);
  await openMatch(page, opening(), CHILD);
  await page.locator('.mover').waitFor();
  await table.shown();
  await page.evaluate(() => window.addVoice());
  expect(await heard(page)).toEqual([]);
  await page.locator('.my-seat').tap();
  await table.card('JD').tap(INDEX);
  const lines = ['own: Your turn', 'own: Not that one. Try the 8 of hearts'];
  await expect.poll(() => heard(page)).toEqual(lines);
  await page.getByRole('button', { name: 'Hint', exact: true }).tap();
  lines.push(expect.stringMatching(/^own: Try /));
  await expect.poll(() => heard(page)).toEqual(lines);
  await expect(page.locator('[data-mark="pointed"]')).toHaveCount(0);
  await page.getByRole('button', { name: 'Hint', exact: true }).tap();

  await page.getByRole('button', { name: 'Menu' }).tap();
  await page.getByRole('button', { name: 'Settings' }).tap();
  await page.getByLabel('Sound').uncheck();
  await page.keyboard.press('Escape');
  await table.card('8H').tap(INDEX);
  await expect(page.locator('.counting-strip [data-lit]')).toHaveText('8');
  await table.shown();
  expect(await heard(page)).toEqual(lines);
});

test('with only a server’s voice nothing is spoken, and pictures lead a child to her stars', async ({
  page,
  table,
}) => {
  await page.addInitScript(standInForSpeech);
  await openMatch(
    page,
    opening({ rules: 'bicycle', hands: ['8H 7S 5C', 'AS AH AD'], sides: '9C 2D 2S JS', stock: '6D 9H' }),
    CHILD,
  );
  await expect(page.locator('.wanted[data-held]')).toHaveText('8');
  await table.card('7S').tap(INDEX);
  await expect(table.drawn('7S')).toHaveAttribute('data-mark', 'misfit');
  await page.getByRole('button', { name: 'Count from King to Ace' }).tap();
  await expect(page.locator('.counting-strip [data-lit]')).not.toHaveText('7');
  await expectAccessible(page);

  await table.endTurn.tap();
  await table.dialog.waitFor();
  await expectAccessible(page);
  await table.dialog.locator('.primary').tap();
  // Until the dialog has gone, the cards take no keys.
  await expect(table.dialog).toBeHidden();
  for (const card of ['8H', '7S', '6D', '5C']) {
    await table.card(card).press('Enter');
    await expect(table.card(card)).toBeHidden();
  }
  await expect(table.result.getByRole('listitem').first().getByRole('img')).toHaveAccessibleName('3 stars');
  await expect(table.result.locator('.dialog-body')).not.toContainText(/\d/);
  await expectAccessible(page);
  expect(await heard(page)).toEqual([]);
});

test('with open hands the large face changes, and the grown-up gets no pictures of cards', async ({ page, table }) => {
  await seedSettings(page);
  await page.goto('./#/child');
  await page.getByLabel('Name of player 1').fill('Pip');
  await page.getByLabel('Name of player 2').fill('Gran');
  await page.getByRole('button', { name: 'Pip: choose a face' }).tap();
  await page.getByRole('radio', { name: 'Fox' }).check();
  await page.getByRole('button', { name: 'Done' }).tap();
  await page.getByRole('button', { name: 'Deal', exact: true }).tap();
  await page.locator('.mover').waitFor();
  const turns = {};
  for (const _ of ['one', 'the other']) {
    const name = await page.locator('.my-seat bdi').textContent();
    const parts = ['.mover img[src*="fox"]', '.counting-strip', '.wanted[data-for="NE"]'];
    turns[name] = await Promise.all(parts.map((part) => page.locator(part).isVisible()));
    await table.endTurn.tap();
    await table.shown();
    if (await table.dialog.isVisible()) await page.getByRole('button', { name: 'End my turn' }).tap();
    await expect(page.locator('.my-seat bdi')).not.toHaveText(name);
  }
  expect(turns).toEqual({ Pip: [true, true, true], Gran: [false, false, false] });
  await page.getByRole('button', { name: 'Menu' }).tap();
  await page.getByRole('button', { name: 'Settings' }).tap();
  await expect(page.getByLabel('Help for Pip')).toBeChecked();
});
