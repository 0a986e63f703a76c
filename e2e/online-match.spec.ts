import { readFileSync } from 'node:fs';
import { parseRecord } from '../src/record/read.ts';
import { expect, test } from './online/family.ts';
import { FOUR_CARDS } from './online/script-player.ts';
import { expectAccessible } from './support/accessibility.ts';

test.use({ serverTiming: { ping: 3000 } });

async function exported(person) {
  await person.closeDialogs();
  const download = person.page.waitForEvent('download');
  await person.menu('Export finished deals (.kic)');
  const record = parseRecord(readFileSync(await (await download).path()));
  await person.closeDialogs();
  return record.value;
}

test('three browsers play a match over plain HTTP, through a reload and a lost connection', async ({ seated }) => {
  const { people } = await seated(['Ann', 'Bo', 'Cy'], { rules: `${FOUR_CARDS} target=0` });
  const [ann, bo, cy] = people;
  expect(await ann.page.evaluate(() => [isSecureContext, typeof crypto.subtle])).toEqual([false, 'undefined']);
  await ann.pass();

  await test.step('Bo reloads in the middle of his turn, and can still undo', async () => {
    const move = await bo.playToEmptyPlace();
    await Promise.all([ann.sees(move), cy.sees(move)]);
    const hand = await bo.hand();
    await bo.page.reload();
    expect(await bo.hand()).toEqual(hand);
    await bo.table.undo.tap();
    await expect(bo.table.card(move.card)).toBeVisible();
    await expect.poll(async () => (await ann.piles())[move.to]).toEqual([]);
    await bo.pass();
  });

  await test.step('Cy plays on without a connection, and his moves arrive when it is back', async () => {
    await cy.table.awaitTurn();
    await cy.page.context().setOffline(true);
    await expect(cy.alert).toHaveText('No connection. Trying again…');
    const move = await cy.playToEmptyPlace();
    await cy.sees(move);
    await expect(cy.alert).toContainText('not sent yet');
    await cy.coversNothing(cy.alert);
    await cy.table.undo.tap();
    await cy.table.tap(move);
    await expect(ann.plate('Cy')).toContainText('Away');
    expect((await ann.piles())[move.to]).toEqual([]);

    await cy.page.context().setOffline(false);
    await Promise.all([ann.sees(move), bo.sees(move)]);
    await expect(ann.plate('Cy')).not.toContainText('Away');
    await expect(cy.alert).toBeHidden();
  });

  for (let cards = 3; cards > 0; cards--) await cy.playToEmptyPlace();
  for (const { table } of people) await expect(table.result).toContainText('Matches won here: Cy 1, Ann 0, Bo 0');
  const address = ann.page.url();

  await test.step('a review is no leaving, also after a reload, and leads back to the rematch', async () => {
    await cy.page.getByRole('link', { name: /Review/ }).tap();
    await expect(cy.page.getByRole('heading', { level: 1 })).toContainText('Review');
    await cy.page.reload();
    for (const person of [ann, bo]) await person.button('Rematch').tap();
    await expect(ann.table.result).toContainText('Waiting for Cy.');
    await expectAccessible(ann.page);
    await cy.page.getByRole('link', { name: 'Back to the table' }).tap();
    await expect(cy.table.result).toContainText('Ann and Bo want a rematch.');
    await cy.button('Rematch').tap();
    for (const { table } of people) await expect(table.result).toBeHidden();
    expect(await cy.hand()).toHaveLength(3);
    expect(ann.page.url()).toBe(address);
  });

  for (const person of people) await expect(await person.finishedMatches()).toHaveCount(1);
});

test('a turn played with no signal outlives going Home and closing the game', async ({ seated }) => {
  const [ann, bo] = (await seated(['Ann', 'Bo'])).people;
  await ann.page.context().setOffline(true);
  const move = await ann.playToEmptyPlace();
  await ann.pass();
  await expect(ann.alert).toHaveText('No connection. Your move is kept, but not sent yet.');
  await ann.page.evaluate(() => location.assign('#/'));
  await expect(ann.page.getByRole('link', { name: 'With Bo Move not sent yet' })).toBeVisible();
  await expect(ann.page.getByText('This is how your tables last stood.')).toBeVisible();
  await expectAccessible(ann.page);

  await ann.closeGame();
  await ann.page.context().setOffline(false);
  expect((await bo.piles())[move.to]).toEqual([]);
  await ann.page.goto('./');
  await bo.sees(move);
  await expect(bo.page).toHaveTitle(/Your turn/);
  await expect(ann.page.getByRole('link', { name: 'With Bo Bo’s turn' })).toBeVisible();

  await ann.page.route('**/api/*', (route) => route.abort());
  await ann.page.reload();
  await expect(ann.page.getByRole('link', { name: 'With Bo Bo’s turn' })).toBeVisible();
});

test('the next deal waits for everyone, and only finished deals are exported', async ({ seated }) => {
  const { people } = await seated(['Ann', 'Bo'], { rules: `${FOUR_CARDS} target=200` });
  const [ann, bo] = people;
  await ann.goOut();
  await ann.button('Next deal').tap();
  await expect(ann.table.result).toContainText(/Waiting for Bo\. Dealing in \d+ seconds/);
  await expect(bo.table.result).toContainText('Ann is ready.');
  await bo.button('Next deal').tap();
  await expect(ann.page.getByRole('heading', { level: 1 })).toHaveText('Deal 2 · to 200');

  await ann.page.reload();
  await ann.button('Score sheet').tap();
  await expect(ann.page.locator('.score-sheet tbody tr')).toHaveCount(1);
  const { deal, players } = await exported(ann);
  expect(players.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
  expect([deal.number, deal.phase, deal.deck.length]).toEqual([1, 'deal-over', 52]);
});

test('a move whose answer is lost on a silent connection counts once', async ({ arranged, person }) => {
  const { scripts } = await arranged(['Ann', 'Bo']);
  const [ann, bo] = [await person('Ann'), await person('Bo')];
  const connections = [];
  await ann.page.routeWebSocket(/socket\.io/, (socket) => {
    const connection = { dropsReplies: false, moves: [] };
    connections.push(connection);
    const server = socket.connectToServer();
    server.onMessage((message) => connection.dropsReplies || socket.send(message));
    socket.onMessage((message) => {
      if (message.includes('"type":"move"')) connection.moves.push(message.replace(/^\d+/, ''));
      server.send(message);
    });
  });
  await Promise.all([ann.takeOver(scripts[0]), bo.takeOver(scripts[1])]);
  await Promise.all([ann.hand(), bo.hand()]);

  const silent = connections.at(-1);
  silent.dropsReplies = true;
  const first = await ann.playToEmptyPlace();
  await Promise.all([ann.sees(first), bo.sees(first)]);
  const second = await ann.playToEmptyPlace();
  await ann.sees(second);

  await bo.sees(second);
  expect(connections.at(-1)).not.toBe(silent);
  expect(connections.at(-1).moves[0]).toBe(silent.moves[0]);
  await expect(bo.plate('Ann').getByRole('img', { name: '6 cards' })).toBeVisible();
  await expect(ann.alert).toBeHidden();
});

test('a turn is hard to miss, and someone who is away can be told', async ({ arranged, person }) => {
  const { scripts, link } = await arranged(['Ann', 'Bo']);
  const [ann, bo] = [await person('Ann'), await person('Bo', { settings: { sound: true } })];
  await bo.page.addInitScript(() => {
    window.signals = [];
    navigator.vibrate = () => window.signals.push('buzz');
    // As in Safari, which refuses the lock unless a touch has just been made.
    navigator.wakeLock = {
      async request(type) {
        if (!['pointerup', 'click'].includes(window.event?.type)) throw new DOMException('', 'NotAllowedError');
        window.signals.push(type);
        return { release() {} };
      },
    };
  });
  await Promise.all([ann.takeOver(scripts[0]), bo.takeOver(scripts[1])]);
  await bo.hand();
  for (const _ of [1, 2]) await bo.page.getByRole('heading', { level: 1 }).tap();
  await expect(ann.page).toHaveTitle(/Your turn/);
  await expect(bo.page).toHaveTitle('Kings in the Corner');
  expect(await bo.page.evaluate(() => window.signals)).toEqual(['screen']);
  await ann.pass();
  await expect(bo.page).toHaveTitle(/Your turn/);
  await expect(ann.page).toHaveTitle('Kings in the Corner');
  expect(await bo.page.evaluate(() => window.signals)).toEqual(['screen', 'buzz']);

  await bo.playToEmptyPlace();
  await bo.page.goto('./#/');
  await expect(ann.button('Tell them')).toBeVisible();
  await expect(ann.table.status.getByText(/^Bo: /)).toBeVisible();
  await ann.button('Tell them').tap();
  await expect(ann.page.getByRole('textbox')).toHaveValue(`Bo, it’s your turn in Kings in the Corner: ${link}`);
  await ann.closeDialogs();
  await expectAccessible(ann.page);

  const listed = bo.page.getByRole('link', { name: 'With Ann Your turn' });
  await expect(listed).toBeVisible();
  await expectAccessible(bo.page);
  await listed.tap();
  expect(await bo.hand()).toHaveLength(7);
  await expect(ann.button('Tell them')).toBeHidden();
});

test('reactions, the timer and hints reach everyone at the table', async ({ seated }) => {
  const [ann, bo] = (await seated(['Ann', 'Bo'])).people;
  await bo.button('Say something').tap();
  await bo.button('Hello!').waitFor();
  await expectAccessible(bo.page);
  const heard = expect(ann.page.locator('.online-news')).toContainText('Bo: Hello!');
  const bubble = ann.plate('Bo').locator('.seat-note', { hasText: 'Hello!' });
  const [, foot] = await Promise.all([
    heard,
    bubble.evaluate((note) => note.offsetTop + note.offsetHeight - note.parentElement.offsetHeight),
    bo.button('Hello!').tap(),
  ]);
  expect(foot, 'how far the bubble hangs over the piles').toBeLessThan(0);

  await expect(bo.button('Hint')).toBeHidden();
  await expect(bo.page.getByRole('timer')).toBeHidden();
  await ann.menu('Players and invitation');
  await ann.page.getByText('Timer, hints and more').tap();
  await ann.page.getByLabel('Turn timer').selectOption('10 minutes');
  await ann.page.getByLabel('Hints').tap();
  await expect(bo.plate('Ann').getByRole('timer')).toHaveText(/^9:\d\d$/);
  await expect(bo.button('Hint')).toBeVisible();
  await expectAccessible(ann.page);
  await ann.closeDialogs();
  await ann.button('Hint').tap();
  await expect(ann.page.locator('.hint-words')).toBeVisible();
  await expectAccessible(bo.page);
});
