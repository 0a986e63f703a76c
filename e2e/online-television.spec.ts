import { FOUR_CARDS, ScriptPlayer } from './online/script-player.ts';
import { expectAccessible } from './support/accessibility.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 1920, height: 1080 } });

test('a television follows a table from its lobby to a result, and shows no hand though it has a seat', async ({
  page,
  server,
}) => {
  const [ann, bo] = ['Ann', 'Bo'].map((name) => new ScriptPlayer(server.url, name));
  const code = await ann.create({ rules: `${FOUR_CARDS} deals=1`, seats: [null, null] });
  await bo.sit(code);
  await page.goto(`./#/table/${code}/${bo.token}`);
  await page.getByRole('button', { name: 'Show on a TV or tablet' }).tap();
  await page.getByRole('link', { name: 'Use this screen as the table' }).click();
  await expect(page.getByText('Ann will start the game.')).toBeVisible();
  await new ScriptPlayer(server.url, 'Cy').sit(code);
  await expect(page.getByRole('listitem')).toHaveText([/Ann/, /Bo/, /Cy/]);
  await expectAccessible(page);

  await ann.send({ type: 'start' });
  await page.reload();
  await expect(page.locator('.seat')).toHaveText([/Ann.*0 pts/, /Bo.*0 pts/, /Cy.*0 pts/]);
  await expect(page.getByRole('img', { name: 'QR code of the invitation' })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('button', { name: /^North side/ })).toBeVisible();
  await expect(page.locator('.held')).toHaveCount(0);
  expect(await ann.send({ type: 'attention', looking: true })).toMatchObject({
    watchers: 0,
    seats: [{}, { away: true }, {}],
  });
  await expectAccessible(page);

  await ann.goOut();
  await expect(page.getByRole('dialog')).toContainText('Matches won here: Ann 1');
  await ann.send({ type: 'rematch' });
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
