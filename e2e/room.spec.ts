import { readFile } from 'node:fs/promises';
import { expect, test } from './online/family.ts';
import { FOUR_CARDS, ScriptPlayer } from './online/script-player.ts';
import { expectAccessible } from './support/accessibility.ts';
import { envelope, seedStorage } from './support/storage.ts';
import { SIZES } from './support/test.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy'];

const tableOf = ({ page }) => /#\/table\/(\w+)$/.exec(page.url())?.[1];
const nameBox = ({ page }) => page.getByRole('textbox', { name: 'Your name' });
const link = ({ page }, name) => page.getByRole('link', { name }).last();

async function openRoom(organiser) {
  const seats = [null, 'casual'].map((bot) => ({ name: '', bot }));
  await seedStorage(organiser.page, { setup: envelope({ seats, rules: FOUR_CARDS, quickLevel: 'casual' }) });
  await organiser.page.goto('./#/room');
  await organiser.page.getByRole('textbox', { name: 'Room name' }).fill('Sunday cards');
  await nameBox(organiser).fill(organiser.name);
  await organiser.button('Open the room').tap();
  await organiser.page.waitForURL(/#\/room\/\w{6}$/);
  return organiser.page.url();
}

async function join(guest, invitation) {
  await guest.page.goto(invitation);
  await nameBox(guest).fill(guest.name);
  await guest.button('Join').tap();
  await expect(guest.button('Standings')).toBeVisible();
  return guest;
}

async function leaderOf(people) {
  for (const one of people) await one.hand();
  const turns = await Promise.all(people.map(({ page }) => page.locator('.table[data-my-turn]').count()));
  return people[turns.indexOf(1)];
}

test('nine phones play a round at three tables, and the television shows it to the podium', async ({ person }) => {
  const ann = await person('Ann');
  const invitation = await openRoom(ann);
  const people = [ann];
  for (const name of NAMES.slice(1)) people.push(await join(await person(name), invitation));
  const television = (await person('TV', { viewport: SIZES.desktop })).page;
  await television.goto(`${invitation}/tv`);

  await ann.page.getByText('How rounds are played').tap();
  await ann.page.getByLabel('Deals in a round').selectOption('1');
  await expect(ann.page.getByText(/9 people at 3 tables\. 1 deal, about \d+ min/)).toBeVisible();
  await expectAccessible(ann.page);
  await ann.button('Start a round').tap();
  for (const { page } of people) await page.waitForURL(/#\/table\//);
  const codes = [...new Set(people.map(tableOf))];
  const tables = codes.map((code) => people.filter((one) => tableOf(one) === code));
  expect(tables.map(({ length }) => length)).toEqual([3, 3, 3]);
  await expect(television.locator('.evening-tables li')).toHaveCount(9);

  const winners = [];
  for (const table of tables) {
    if (table === tables[2]) await expect(television.getByText('Holding up the round')).toHaveCount(1);
    winners.push(await leaderOf(table));
    await winners.at(-1).goOut();
  }
  const rows = television.getByRole('table', { name: 'Standings' }).getByRole('row');
  await expect(rows).toHaveCount(10);
  for (const { name } of winners) await expect(rows.filter({ hasText: name })).toContainText(/12$/);

  await link(ann, 'Back to the room').tap();
  await ann.button('Finish the evening').tap();
  for (const page of [television, people[8].page]) {
    await expect(page.getByRole('list', { name: 'The best of the evening' })).toBeVisible();
  }
  await expectAccessible(television);
  await ann.button('Standings').tap();
  const [download] = await Promise.all([ann.page.waitForEvent('download'), ann.button('Save as CSV').tap()]);
  const csv = await readFile(await download.path(), 'utf8');
  for (const { name } of winners) expect(csv).toContain(`"${name}",12,`);
});

test('an organiser seats a latecomer, ends a round and corrects it, and an absent phone finds the next', async ({
  person,
}) => {
  const ann = await person('Ann');
  const invitation = await openRoom(ann);
  const bo = await join(await person('Bo'), invitation);
  await ann.button('Start a round').tap();
  await bo.hand();
  await ann.button('Menu').tap();
  await link(ann, 'Back to the room').tap();

  const cy = await join(await person('Cy'), invitation);
  await expect(ann.page.getByText('Not seated: Cy.')).toBeVisible();
  await ann.button('Manage Table 1').tap();
  await ann.button('Give the seat').waitFor();
  await expectAccessible(ann.page);
  await ann.button('Give the seat').tap();
  await cy.hand();
  await ann.button('Go to your table').tap();
  await (await leaderOf([ann, bo, cy])).goOut();
  const first = tableOf(bo);

  await bo.closeGame();
  await ann.page.goto(invitation);
  await ann.button('End the round').tap();
  await ann.button('End it').tap();
  await ann.button('Standings').tap();
  await ann.button('Correct a result').tap();
  await ann.page.getByRole('spinbutton', { name: 'Bo' }).fill('500');
  await ann.button('Save').tap();
  await expect(ann.page.getByRole('row').last()).toContainText(/^3Bo.*0$/);

  await ann.button('Tables').tap();
  await ann.page.getByLabel('Also seat Bo, who is away').check();
  await ann.button('Start a round').tap();
  await expect.poll(() => tableOf(cy) ?? first).not.toBe(first);
  await bo.page.goto(`./#/table/${first}`);
  await expect.poll(() => tableOf(bo)).toBe(tableOf(cy));
  await bo.hand();
});

test('a member is called to a table, comes back in a new browser, and is removed', async ({ person }) => {
  const ann = await person('Ann');
  const invitation = await openRoom(ann);
  const bo = await join(await person('Bo'), invitation);
  await ann.button('Start a table').tap();
  await ann.button('Call Bo').tap();
  await expect(bo.alert).toContainText('Ann is calling you');
  await bo.page.goto('./');
  await link(bo, /Sunday cards.*You are called/).tap();
  await bo.button('Sit down').tap();
  await ann.start(2);
  const hand = await bo.hand();
  await bo.closeGame();

  const again = await person('Bo');
  await again.page.goto(invitation);
  await nameBox(again).fill('bo');
  await again.button('Join').tap();
  await again.button('I am Bo').tap();
  await again.number();
  await again.page.reload();
  await again.number();
  await expectAccessible(again.page);
  await link(ann, 'Answer').tap();
  await ann.letIn(again);
  await again.button('Play').tap();
  expect(await again.hand()).toEqual(hand);

  await ann.button('More').tap();
  await ann.button('Read the rules').tap();
  await expect(ann.page.getByRole('dialog', { name: 'Rules of this room' })).toBeVisible();
  await ann.closeDialogs();
  const call = ann.page.getByLabel('Link to your video call');
  await call.fill('http://meet.example.org/family');
  await call.press('Enter');
  await expect(ann.page.getByText('starts with https://')).toBeVisible();
  await call.fill('https://meet.example.org/family');
  await call.press('Enter');
  await again.button('Menu').tap();
  await expect(link(again, 'Video call meet.example.org')).toBeVisible();

  await ann.button('Members').tap();
  await ann.button('Change Bo').tap();
  await ann.page.getByText('Remove from the room').tap();
  await ann.button('Remove Bo').tap();
  await ann.button('Remove').tap();
  await expect(again.page.getByRole('heading', { name: 'No way in' })).toBeVisible();
  await expect(ann.page).not.toHaveURL(invitation);
});

test('a named table of six offers the seventh a seat or a table, and becomes two of three', async ({
  person,
  server,
}) => {
  const [ann, bo, gus] = [await person('Ann'), await person('Bo'), await person('Gus')];
  const invitation = await ann.host();
  await ann.page.getByLabel('Table name').fill('Cousins');
  await ann.button('Save').tap();
  await bo.join(invitation);
  const scripts = NAMES.slice(2, 6).map((name) => new ScriptPlayer(server.url, name));
  for (const script of scripts) await script.sit(tableOf(ann));

  await gus.page.goto(invitation);
  await expect(gus.page.getByRole('heading', { name: 'Cousins' })).toBeVisible();
  await nameBox(gus).fill('Gus');
  await gus.button('Wait for the next free seat').tap();
  await expect(ann.page.getByText('Waiting for a seat: Gus')).toBeVisible();
  await gus.button('Stop asking').tap();
  await gus.button('Start a second table').tap();
  await expect(gus.page.getByRole('heading', { name: 'Your table' })).toBeVisible();

  await ann.button('Play at two tables of three').tap();
  await ann.button('Deal').tap();
  for (const one of [ann, bo]) {
    await one.hand();
    await expect(one.page.locator('.opponents .seat')).toHaveCount(2);
  }
});

test('a table that becomes a room takes along whoever waits, and a member has one name in both', async ({
  person,
  server,
}) => {
  const [ann, gus] = [await person('Ann'), await person('Gus')];
  const invitation = await ann.host();
  for (const name of NAMES.slice(1, 6)) await new ScriptPlayer(server.url, name).sit(tableOf(ann));
  await gus.page.goto(invitation);
  await nameBox(gus).fill('Gus');
  await gus.button('Wait for the next free seat').tap();
  await expect(ann.page.getByText('Waiting for a seat: Gus')).toBeVisible();
  await ann.button('Make it a room').tap();
  await ann.button('Open the room').tap();
  await expect(ann.page.getByText('2 people at 1 table.')).toBeVisible();
  await ann.button('Start a round').tap();

  await gus.hand();
  await gus.menu('Players and invitation');
  await gus.tile('Gus').tap();
  await nameBox(gus).fill('Gustav');
  await gus.button('Save').tap();
  await expect(ann.plate('Gustav')).toBeVisible();
  await ann.button('Menu').tap();
  await link(ann, 'Back to the room').tap();
  await ann.button('End the round').tap();
  await ann.button('End it').tap();
  await expect(ann.page.getByText('Ended with no result')).toBeVisible();
  await ann.button('Members').tap();
  await expect(ann.button('Change Gustav')).toBeVisible();
});
