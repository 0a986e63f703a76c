import { encode } from 'uqr';
import { startServer } from '../scripts/start-server.ts';
import { expect, test } from './online/family.ts';
import { expectAccessible } from './support/accessibility.ts';

const seatNames = ({ page }) => page.locator('.seat-tile bdi');

test('a guest joins by a code that was read aloud', async ({ person }) => {
  const [ann, bo] = [await person('Ann'), await person('Bo')];
  const link = await ann.host();
  await expect(ann.page.locator('.reach')).toHaveText('Works only on this Wi-Fi or network.');
  const drawn = await ann.page.locator('.qr-code').evaluate((svg) => {
    const places = [...Array(svg.viewBox.baseVal.width).keys()];
    const path = svg.querySelector('path');
    return places.map((y) => places.map((x) => path.isPointInFill({ x: x + 0.5, y: y + 0.5 })));
  });
  expect(drawn).toEqual(encode(link, { border: 4 }).data);
  await expectAccessible(ann.page);

  await bo.page.goto('./');
  for (const name of ['Play with family', 'Play online']) await bo.page.getByRole('link', { name }).tap();
  const enter = async (code) => {
    await bo.page.getByLabel('Table code').fill(code);
    await bo.page.keyboard.press('Enter');
  };
  await enter('hello');
  await expect(bo.alert).toContainText('That is not a table code');
  await expectAccessible(bo.page);
  await enter('999 999');
  await expect(bo.page.getByRole('heading', { name: 'No such table' })).toBeVisible();
  await expectAccessible(bo.page);
  await enter((await ann.page.locator('.invitation-code strong').textContent()).toLowerCase());

  await bo.button('Sit down').tap();
  await expect(bo.alert).toHaveText('Type your name first.');
  await expectAccessible(bo.page);
  await bo.askToSit();
  await expect(ann.tile(/^BBo/)).toBeVisible();
  await expect(bo.page.getByText('You are in! Ann will start the game.')).toBeVisible();
  await expectAccessible(bo.page);
});

test('the host arranges seats, rules and guests', async ({ person }) => {
  const [ann, bo] = [await person('Ann'), await person('Bo')];
  await bo.join(await ann.host());
  await expect(ann.tile(/^BBo/)).toBeVisible();
  await ann.addBot('Expert');
  await ann.tile('Expert').tap();
  await ann.button('Move one seat earlier').waitFor();
  await expectAccessible(ann.page);
  await ann.button('Move one seat earlier').tap();
  await expect(seatNames(bo)).toHaveText(['Ann', 'Victor', 'Bo', 'Free seat', 'Free seat', 'Free seat']);

  await test.step('larger hands leave fewer seats', async () => {
    await ann.button('Change the rules').tap();
    await ann.page.getByText('House rules', { exact: true }).tap();
    await ann.page.locator('input[max="13"]').fill('13');
    await expectAccessible(ann.page);
    await ann.button('Use these rules').tap();
    await expect(bo.page.getByRole('heading', { name: 'Classic rules, with 1 change' })).toBeVisible();
    await expect(seatNames(bo)).toHaveText(['Ann', 'Victor', 'Bo']);
  });

  await ann.tile(/^BBo/).tap();
  await ann.button('Remove from the table').tap();
  await ann.button('Remove').tap();
  await expect(bo.alert).toContainText('You no longer have a seat here');
  await expect(seatNames(ann)).toHaveText(['Ann', 'Victor', 'Free seat']);

  await bo.askToSit();
  await ann.tile(/^BBo/).tap();
  await ann.button('Make host').tap();
  await expect(ann.page.getByText('Bo will start the game')).toBeVisible();
  await bo.page.getByText('Timer, hints and more').tap();
  await bo.page.getByLabel('Turn timer').selectOption('10 minutes');
  await expect(ann.page.getByText('10 minutes a turn')).toBeVisible();
  await bo.page.getByLabel('Draw for who starts').tap();
  await expect(bo.page.getByLabel('Draw for who starts')).not.toBeChecked();
  await bo.start(3);
  expect(await bo.hand()).toHaveLength(13);
});

test('a player who is back in another browser is offered their own seat in the lobby', async ({ person }) => {
  const [ann, bo, again] = [await person('Ann'), await person('Bo'), await person('bo')];
  const link = await ann.host();
  await bo.join(link);
  await bo.closeGame();
  // As a chat app would link it at the end of a sentence.
  await again.page.goto(`${link}.`);
  await expect(again.button('I am Bo')).toBeVisible();
  await again.askToSit();
  await expect(again.alert).toContainText('already at the table');
  await again.button('I am Bo').tap();
  await ann.letIn(again);
  await expect(again.tile(/^BBo/)).toContainText('You');
});

test('a table is created and joined on a network that swallows WebSockets', async ({ person }) => {
  const [ann, bo] = [await person('Ann'), await person('Bo')];
  for (const { page } of [ann, bo]) {
    await page.addInitScript(() => {
      window.WebSocket = class {
        close() {}
      };
      // The wait for the swallowed socket.
      const wait = window.setTimeout;
      window.setTimeout = (run, ms, ...rest) => wait(run, ms === 8000 ? 2000 : ms, ...rest);
    });
  }
  await bo.join(await ann.host());
  await expect(ann.tile(/^BBo/)).toBeVisible();
});

test('a slow table offers a short match, shows faces and draws its leader; a double click starts it once', async ({
  person,
}) => {
  const ann = await person('Ann');
  const sent = [];
  ann.page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(payload)));
  await ann.page.goto('./#/online');
  await ann.page.getByLabel('Your name', { exact: true }).fill('Ann');
  await ann.button('Ann: choose a face').tap();
  await ann.page.getByRole('dialog').getByRole('radio').nth(13).check();
  await expectAccessible(ann.page);
  await ann.button('Done').tap();
  await ann.page.getByLabel('Slow table').check();
  await ann.button('Play only 3 deals').tap();
  await expect(ann.page.getByText('A short match: 3 deals at most.')).toBeVisible();
  await ann.button('Create the table').dblclick();
  await ann.page.getByText('Timer, hints and more Slow table').tap();
  await expect(ann.page.getByLabel('Draw for who starts')).toBeChecked();
  await expect(ann.page.getByLabel('Slow table')).toBeChecked();
  expect(sent.filter((frame) => frame.includes('"create"'))).toEqual([expect.stringContaining('deals=3')]);

  const reminder = ann.page.getByText('If this browser forgets you');
  await expect(reminder).toBeVisible();
  await ann.page.getByRole('button', { name: 'personal link' }).tap();
  await ann.closeDialogs();
  await expect(reminder).toBeHidden();
  await expect(ann.button('Your personal link')).toBeFocused();
  await ann.addBot('Beginner');
  await ann.button('Start with 2 players').dblclick();
  await expect(ann.plate('Ann').locator('img')).toHaveAttribute('src', /grandma-bun/);
  await expect(ann.alert).toBeHidden();
  expect(sent.filter((frame) => /"(start|move)"/.test(frame))).toHaveLength(1);

  await ann.menu('Settings');
  await expect(ann.page.getByLabel('Language')).toBeVisible();
  await expect(ann.page.getByLabel('Speed')).toBeHidden();
});

test('an invitation that works only on this computer says so, also in Spanish', async ({ person, server }) => {
  const ana = await person('Ana', { baseURL: server.url, locale: 'es-MX' });
  await ana.page.goto('./#/online');
  await ana.page.getByLabel('Tu nombre').fill('Ana');
  await ana.page.keyboard.press('Enter');
  await expect(ana.page.locator('.reach')).toContainText('Esta invitación solo funciona en este equipo');
  await expectAccessible(ana.page);
});

test('an invitation starts with the server’s public address, if it has one', async ({ person }) => {
  const server = await startServer(['--public-url', 'https://cards.example.org/']);
  try {
    const ann = await person('Ann', { baseURL: server.url });
    expect(await ann.host()).toMatch(/^https:\/\/cards\.example\.org\/#\/table\/\w{6}$/);
    await expect(ann.page.locator('.reach')).toHaveText('Anyone with the link can join.');
  } finally {
    await server.stop();
  }
});

test('a copy without our server says so, and leads to the family’s own', async ({ person, server }) => {
  const { page } = await person('Ann');
  // Many static hosts answer every unknown address with the front page.
  await page.route('**/*.test:*/api/info', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }),
  );
  await page.goto('./#/family');
  await page.getByRole('link', { name: 'Play online' }).tap();
  await expect(page.getByText('has no server behind it')).toBeVisible();
  await page.getByRole('button', { name: 'Go there' }).tap();
  await expect(page.getByRole('alert')).toContainText('not a web address');
  await expectAccessible(page);
  await page.getByLabel('Your family’s address').fill(new URL(server.url).host);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Create the table' })).toBeVisible();
});

test('a seat outlives a spell in which the server does not know its table', async ({ person }) => {
  const ann = await person('Ann');
  await ann.host();
  await ann.page.route('**/api/tables', (route) => route.fulfill({ json: { tables: [null] } }), { times: 1 });
  const answered = ann.page.waitForResponse('**/api/tables');
  await ann.page.getByRole('link', { name: 'Back' }).tap();
  await (await answered).finished();
  await ann.page.waitForLoadState('networkidle');
  await ann.page.reload();
  await expect(ann.page.locator('.open-tables a')).toHaveCount(1);
});
