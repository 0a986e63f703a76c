import { readFileSync } from 'node:fs';
import { parseRecord } from '../src/record/read.ts';
import { presetRules } from '../src/rules/options.ts';
import { expect, test } from './online/family.ts';
import { expectAccessible } from './support/accessibility.ts';
import { readStorage } from './support/storage.ts';

test.use({ serverTiming: { ping: 3000 } });

const ANY_CORNER = presetRules('classic', { corners: 'any' });

/** Plays the deal out, one person at a time in the order of the seats. */
async function playDeal(people) {
  const turnMark = ({ page }) => page.locator('.table[data-my-turn]');
  const findMover = async () => (await Promise.all(people.map((one) => turnMark(one).isVisible()))).indexOf(true);
  await expect.poll(findMover).not.toBe(-1);
  for (let seat = await findMover(); await people[seat].table.awaitTurn(); seat = (seat + 1) % people.length) {
    await people[seat].table.playTurn(ANY_CORNER);
    await expect(turnMark(people[seat])).toBeHidden();
  }
  for (const { table } of people) await expect(table.result).toBeVisible();
}

async function exported(person) {
  await person.closeDialogs();
  const download = person.page.waitForEvent('download');
  await person.menu('Export finished deals (.kic)');
  const record = parseRecord(readFileSync(await (await download).path()));
  await person.closeDialogs();
  return record.value;
}

test('three browsers play a match over plain HTTP, through a reload and a lost connection', async ({ seated }) => {
  // The shuffle decides how many deals it takes, and each is played in three browsers.
  test.slow();
  const { people } = await seated(['Ann', 'Bo', 'Cy'], { target: 4, anyCorner: true });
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
    await ann.sees(await cy.playToEmptyPlace());
    await cy.page.context().setOffline(true);
    await expect(cy.alert).toHaveText('No connection. Trying again…');
    const move = await cy.playToEmptyPlace();
    await cy.sees(move);
    await cy.pass();
    await expect(ann.plate('Cy')).toContainText('Away');
    expect((await ann.piles())[move.to]).toEqual([]);

    await cy.page.context().setOffline(false);
    await Promise.all([ann.sees(move), bo.sees(move)]);
    await expect(ann.plate('Cy')).not.toContainText('Away');
    await expect(cy.alert).toBeHidden();
  });

  await playDeal(people);
  while (await ann.button('Next deal').isVisible()) {
    for (const person of people) await person.button('Next deal').tap();
    for (const { table } of people) await expect(table.result).toBeHidden();
    await playDeal(people);
  }

  const reviewLink = `./${await cy.page.getByRole('link', { name: 'Review' }).getAttribute('href')}`;
  await test.step('everyone has the same match in their history', async () => {
    const kept = [];
    for (const { page } of people) {
      await expect(page.getByRole('link', { name: 'Review' })).toBeVisible();
      kept.push(...JSON.parse(await readStorage(page, 'history')).data);
    }
    expect(kept.map(({ source, seat }) => `${source} ${seat}`)).toEqual(['online 0', 'online 1', 'online 2']);
    expect(new Set(kept.map(({ record }) => record)).size).toBe(1);
    expect(parseRecord(kept[0].record).value.deal.phase).toBe('match-over');
  });

  await test.step('a rematch keeps the table', async () => {
    const address = ann.page.url();
    await ann.button('Rematch').tap();
    await expect(bo.table.result).toContainText('Ann wants a rematch.');
    await expectAccessible(ann.page);
    for (const person of [bo, cy]) await person.button('Rematch').tap();
    for (const { table } of people) await expect(table.result).toBeHidden();
    expect(await cy.hand()).toHaveLength(7);
    expect(ann.page.url()).toBe(address);
  });

  await cy.page.goto(reviewLink);
  await expect(cy.page.getByRole('heading', { level: 1 })).toContainText('Review');
});

test('the next deal waits for everyone, and only finished deals are exported', async ({ seated }) => {
  const { people } = await seated(['Ann', 'Bo'], { target: 200, anyCorner: true });
  const [ann, bo] = people;
  await playDeal(people);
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

test('a move whose answer is lost on a silent connection counts once', async ({ person }) => {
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
  await bo.join(await ann.host({ anyCorner: true }));
  await ann.start(2);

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

test('a turn is hard to miss, and someone who is away can be told', async ({ person }) => {
  const [ann, bo] = [await person('Ann'), await person('Bo')];
  await bo.page.addInitScript(() => {
    window.signals = [];
    navigator.vibrate = () => window.signals.push('buzz');
    navigator.wakeLock = { request: async (type) => window.signals.push(type) && { release() {} } };
  });
  const link = await ann.host();
  await bo.join(link);
  await ann.start(2);
  await bo.hand();
  await expect(ann.page).toHaveTitle(/Your turn/);
  await expect(bo.page).toHaveTitle('Kings in the Corner');
  expect(await bo.page.evaluate(() => window.signals)).toEqual(['screen']);
  await ann.pass();
  await expect(bo.page).toHaveTitle(/Your turn/);
  await expect(ann.page).toHaveTitle('Kings in the Corner');
  expect(await bo.page.evaluate(() => window.signals)).toEqual(['screen', 'buzz']);

  await bo.page.goto('./#/');
  await ann.button('Tell them').tap();
  await expect(ann.page.getByRole('textbox')).toHaveValue(`Bo, it’s your turn in Kings in the Corner: ${link}`);
  await ann.closeDialogs();
  await expectAccessible(ann.page);

  const listed = bo.page.getByRole('link', { name: 'With Ann Your turn' });
  await expect(listed).toBeVisible();
  await expectAccessible(bo.page);
  await listed.tap();
  expect(await bo.hand()).toHaveLength(8);
  await expect(ann.button('Tell them')).toBeHidden();
});

test('reactions, the timer and hints reach everyone at the table', async ({ seated }) => {
  const [ann, bo] = (await seated(['Ann', 'Bo'])).people;
  await bo.button('Say something').tap();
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
