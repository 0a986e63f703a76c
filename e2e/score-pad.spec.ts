import { readFile } from 'node:fs/promises';
import { expectAccessible } from './support/accessibility.ts';
import { expect, test } from './support/test.ts';

const totals = (page) => page.locator('.pad-totals li > b');
const ranking = (page) => page.locator('.pad-totals bdi');

async function press(page, ...names) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).tap();
}

async function startPad(page, names, chooseRules = async () => {}) {
  await page.goto('./');
  await page.getByRole('link', { name: 'Play with family' }).tap();
  await page.getByRole('link', { name: /^Score pad/ }).tap();
  for (const [seat, name] of names.entries()) {
    if (seat > 1) await press(page, 'Add a player');
    await page.getByLabel(`Name of player ${seat + 1}`).fill(name);
  }
  await page.getByLabel('Who plays first').selectOption({ label: names[1] });
  await chooseRules();
  await press(page, 'Start scoring');
}

test('a family scores a match, survives a reload, corrects a deal and plays again', async ({ page }) => {
  await startPad(page, ['Ann', 'Bo', 'Cy']);
  await expect(page.getByText('Ann deals. Bo plays first.')).toBeVisible();

  await press(page, 'Score deal 1', 'Cy', 'Add: King', 'Add: Other card', 'Next: Bo', 'Add: Other card');
  await page.reload();
  await press(page, 'Save');
  await expect(ranking(page)).toHaveText(['Cy', 'Bo', 'Ann']);
  await expect(totals(page)).toHaveText(['0', '1', '11']);
  await expect(page.locator('main [aria-live]')).toHaveText('Totals. Ann 11, Bo 1, Cy 0.');
  await expect(page.getByText('Bo deals. Cy plays first.')).toBeVisible();

  await page.goto('./');
  await page.getByRole('link', { name: /^Score pad/ }).tap();
  await press(page, 'Score deal 2', 'Bo', 'Add: King', 'Add: King', 'Next: Cy', 'Add: King', 'Save');
  await expect(page.getByRole('heading', { name: 'Bo wins!' })).toBeVisible();
  await page.getByRole('link', { name: 'Change players or rules' }).scrollIntoViewIfNeeded();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Correct deal 1' }).tap();
  await press(page, 'Take back: King', 'Save');
  await expect(totals(page)).toHaveText(['1', '10', '21']);
  await page.goBack();
  await page.getByRole('link', { name: /^Score pad/ }).tap();
  await press(page, 'Score deal 3', 'Cy', 'Add: King', 'Next: Bo', 'Add: Other card', 'Save', 'Play again');
  await expect(page.getByText('Bo deals. Cy plays first.')).toBeVisible();
  await expect(totals(page)).toHaveText(['0', '0', '0']);

  await page.goto('./#/history');
  await expect(page.getByRole('listitem').filter({ hasText: '· Score pad' })).toHaveCount(2);
});

test('an impossible hand gets a plain message', async ({ page }) => {
  await startPad(page, ['Ann', 'Bo']);
  await press(page, 'Score deal 1');
  await expectAccessible(page);
  await press(page, 'Ann', 'Save');
  await expect(page.getByRole('alert')).toHaveText('Bo did not go out, so must hold at least one card.');
  await press(page, ...Array(5).fill('Add: King'));
  await expect(page.getByRole('alert')).toContainText('A deck has only 4 Kings');
  await expect(page.getByText('4 cards, 40 points')).toBeVisible();
  await expectAccessible(page);
});

test('with chips the winner takes the stakes, the passes and a chip for each card', async ({ page }) => {
  await startPad(page, ['Ann', 'Bo'], () => page.getByLabel('Rule book').selectOption('boxed'));
  await press(page, 'Score deal 1', 'Bo', 'Add: Any card', 'Add: Any card', 'One more pass');
  await expect(page.getByText('That makes 3 chips in the pot')).toBeVisible();
  await press(page, 'Save');
  await expect(ranking(page)).toHaveText(['Bo', 'Ann']);
  await expect(totals(page)).toHaveText(['5', '0']);
  await expect(page.getByText('pays 2 for deal 1')).toBeVisible();

  await page.getByRole('link', { name: 'Change players or rules' }).tap();
  await page.getByLabel('Rule book').selectOption('classic');
  await expect(page.getByRole('alert')).toContainText('It needs a new score pad');
  await expectAccessible(page);
});

test('Back keeps a half-entered deal; people join, sit out and leave; the match is finished early', async ({
  page,
}) => {
  await startPad(page, ['Ann', 'Bo', 'Cy']);
  await press(page, 'Score deal 1', 'Cy', 'Add: King');
  await page.goBack();
  await expect(page.getByText('Deal 1 is half entered')).toBeVisible();
  await press(page, 'Discard', 'Cancel');
  await page.getByRole('link', { name: 'Go on' }).tap();
  await press(page, 'Bo sat this deal out', 'Save');
  await expect(totals(page)).toHaveText(['0', '5', '10']);

  await page.getByRole('link', { name: 'Change players or rules' }).tap();
  await press(page, 'Add a player');
  await page.getByLabel('Name of player 4').fill('Di');
  await page.getByLabel('Cy is playing').uncheck();
  await expectAccessible(page);
  await press(page, 'Save changes');
  await expect(page.getByText('Bo deals. Di plays first.')).toBeVisible();
  await press(page, 'Score deal 2', 'Di', 'Add: Other card', 'Next: Bo', 'Add: Other card', 'Save');
  await press(page, 'Finish the match now', 'Finish');
  await expect(page.getByRole('heading', { name: 'Di wins!' })).toBeVisible();
  await expect(ranking(page)).toHaveText(['Di', 'Bo', 'Ann', 'Cy']);
});

test('a club runs a games night, with a latecomer, a leaver and a reload', async ({ page }) => {
  await page.goto('./#/pad');
  await page.getByRole('link', { name: /Run a games night/ }).tap();
  await page.getByLabel('Names, one on each line').fill('Ann\nBo\nCy\nDi\nEd\n=Flo');
  await press(page, 'Seat round 1', 'People', 'Add someone');
  await page.getByRole('textbox', { name: 'Name' }).fill('Gus');
  await press(page, 'Save', 'Seating', 'Seat Gus at table 2');
  await expectAccessible(page);

  const order = ['Gus', 'Ann', 'Bo', 'Cy', 'Di', 'Ed', '=Flo'];
  for (const table of [1, 2]) {
    await press(page, `Enter result: table ${table}`);
    for (const [score, name] of order.entries()) {
      for (const field of await page.getByRole('spinbutton', { name }).all()) await field.fill(String(score ** 2));
    }
    await press(page, 'Save');
  }
  await press(page, 'People');
  await page.getByLabel('Ann is here').uncheck();
  await page.reload();
  await press(page, 'Seat round 2', 'Seat everyone');
  await expect(page.getByRole('heading', { name: 'Round 2' })).toBeVisible();
  await expect(page.getByRole('listitem')).toHaveCount(6);
  await expect(page.getByRole('listitem').filter({ hasText: 'Ann' })).toHaveCount(0);

  await press(page, 'Standings', 'Finish the evening');
  await expect(page.getByRole('list', { name: 'The best of the evening' })).toContainText('Gus');
  await expect(page.getByRole('row', { name: /Gus/ }).getByRole('cell').last()).toHaveText('12');
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as CSV')]);
  expect(await readFile(await download.path(), 'utf8')).toContain(`,"'=Flo",0,1,`);
});
