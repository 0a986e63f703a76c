import { expect, test } from './online/family.ts';
import { FOUR_CARDS } from './online/script-player.ts';
import { expectAccessible } from './support/accessibility.ts';

test('a latecomer watches, and neither the page nor its connection holds a hand', async ({ seated, person }) => {
  const { people, link } = await seated(['Ann', 'Bo']);
  const [ann, bo] = people;
  const di = await person('Di');
  const received = [];
  di.page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(payload)));
  await di.page.goto(link);
  await expect(di.page.getByText('You are watching')).toBeVisible();
  const played = await ann.playToEmptyPlace();
  await di.sees(played);

  const shown = await di.page.locator('[data-card]').evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));
  expect(shown.toSorted()).toEqual(
    Object.values(await ann.piles())
      .flat()
      .toSorted(),
  );
  const everything = `${received.join()} ${await di.page.content()}`;
  const isMentioned = (card) => everything.includes(`"${card}"`);
  expect(received.join()).toContain(`"${played.card}"`);
  expect([...(await ann.hand()), ...(await bo.hand())].filter(isMentioned)).toEqual([]);
  await expectAccessible(di.page);

  await di.menu('Settings');
  await expect(di.page.getByLabel('Language')).toBeVisible();
  await expect(di.page.getByLabel('Speed')).toBeHidden();
});

test('a personal link opens the seat in another browser, and leaves the address', async ({ seated, person }) => {
  const { people, link } = await seated(['Ann', 'Bo']);
  const [ann, bo] = people;
  const hand = await bo.hand();
  await bo.menu('Your personal link');
  await bo.button('Send it to myself').waitFor();
  await expectAccessible(bo.page);
  await bo.button('Send it to myself').tap();
  const personal = await bo.page.getByRole('textbox').inputValue();

  const tablet = await person('Bo');
  // An installed app has no address bar.
  await tablet.page.goto('./#/online');
  await tablet.page.getByLabel('Table code').fill(personal);
  await tablet.button('Join').tap();
  expect(await tablet.hand()).toEqual(hand);
  expect(tablet.page.url()).toBe(link);

  await test.step('neither a wrong link nor another player’s costs a browser its own seat', async () => {
    const own = await ann.hand();
    await ann.page.goto(`${link}/${'0'.repeat(32)}`);
    await expect(ann.page.getByText('This link no longer opens a seat')).toBeVisible();
    await ann.page.goto(personal);
    await expect(ann.button('Play as Bo')).toBeVisible();
    await expectAccessible(ann.page);
    await ann.button('Play as Ann').tap();
    expect(await ann.hand()).toEqual(own);
  });
});

test('of two who say they are Bo, the host lets in the one whose number Bo gives', async ({ seated, person }) => {
  const { people, link } = await seated(['Ann', 'Bo']);
  const [ann, bo] = people;
  const hand = await bo.hand();
  await bo.closeGame();
  const [stranger, phone] = [await person('Eve'), await person('Bo')];
  for (const visitor of [stranger, phone]) {
    await visitor.page.goto(link);
    await visitor.button('I am Bo').tap();
    await expect(visitor.page.getByText('Waiting for Ann to let you in')).toBeVisible();
  }
  await expect(ann.alert).toContainText('2 people ask for a seat.');
  await ann.button('Answer').tap();
  await expect(ann.table.dialog).toContainText('More than one person asks for the same seat');
  await expect(ann.page.locator('.request-number')).toHaveText([await stranger.number(), await phone.number()]);
  await expect(ann.button(/^Let/)).toBeEnabled();
  await expectAccessible(ann.page);
  await expectAccessible(phone.page);

  await test.step('a request goes with its page, and can be refused', async () => {
    await stranger.closeGame();
    await expect(ann.page.locator('.request-number')).toHaveText([await phone.number()]);
    await ann.button(/^Refuse/).tap();
    await expect(phone.alert).toContainText('You did not get that seat.');
    await expect(phone.page.locator('.held')).toHaveCount(0);
  });

  await stranger.page.goto(link);
  await stranger.number();
  await phone.button('I am Bo').tap();
  await expect(phone.page.getByText('Someone else is asking too')).toBeVisible();
  await ann.letIn(phone);
  expect(await phone.hand()).toEqual(hand);
  await expect(stranger.alert).toContainText('You did not get that seat.');

  await bo.page.goto(link);
  await expect(bo.alert).toContainText('You no longer have a seat here');
  await expect(bo.page.locator('.held')).toHaveCount(0);
});

test('latecomers choose a seat, and a double tap lets in only one', async ({ arranged, person }) => {
  const { scripts, link } = await arranged(['Ann', 'Bo'], { rules: FOUR_CARDS, bots: ['beginner', 'casual'] });
  const [ann, cy, di] = [await person('Ann'), await person('Cy'), await person('Di')];
  await ann.takeOver(scripts[0]);
  for (const [visitor, seat] of [
    [cy, 'In place of Bruno (Casual bot)'],
    [di, 'One more seat'],
  ]) {
    await visitor.page.goto(link);
    await visitor.button('Ask for a seat').tap();
    await visitor.page.getByLabel('Your name', { exact: true }).fill(visitor.name);
    await visitor.page.getByLabel('Your seat').selectOption(seat);
    await expectAccessible(visitor.page);
    await visitor.button('Ask the host').tap();
    await visitor.number();
  }
  await ann.button('Answer').tap();
  await expect(ann.table.dialog).toContainText('Cy asks to play in place of the bot Bruno.');
  await ann.page.getByLabel('Deal them in').first().selectOption('Next deal');
  await ann.button(`Let ${await cy.number()} in`).dblclick();
  await expect(cy.table.dialog).toContainText('You play from the next deal.');
  await expect(ann.alert).toContainText('Someone asks for a seat.');
  await ann.letIn(di);
  await expect(di.table.dialog).toContainText('You play from the next match.');
  await di.page.goto('./#/');
  await di.page.getByRole('link', { name: 'You join at the next match' }).tap();

  await ann.goOut();
  await scripts[1].send({ type: 'ready' });
  await ann.button('Next deal').tap();
  await expect(ann.table.status).toContainText('Cy now plays in place of the bot Bruno.');
  await cy.hand();
  await expect(ann.plate('Di')).toHaveCount(0);

  await ann.menu('Players and invitation');
  await expect(ann.table.dialog).toContainText('Di joins at the next match.');
  await ann.button('End the match early').tap();
  await ann.button('End with no winner').waitFor();
  await expectAccessible(ann.page);
  await ann.button('End with no winner').tap();
  await expect(di.page.getByText('The last match was ended early.')).toBeVisible();
  await expect(di.tile(/^DDi/)).toContainText('You');
});

test('a lone player in another browser is told the ways back', async ({ arranged, person }) => {
  const { scripts, link } = await arranged(['Ann'], { bots: ['casual'] });
  const ann = await person('Ann');
  await ann.page.goto(link);
  await ann.button('I am Ann').tap();
  await expect(ann.page.getByText('Only whoever runs the server can let you in')).toBeVisible();
  await ann.button('Other ways back').tap();
  await ann.page.getByLabel('Personal link').waitFor();
  await expectAccessible(ann.page);
  await ann.page.getByLabel('Personal link').fill(`${link}/${scripts[0].token}`);
  await ann.page.keyboard.press('Enter');
  expect(await ann.hand()).toHaveLength(8);
});

test('the host leaves with no connection: later a bot takes the cards and the role passes on, for all to see', async ({
  seated,
}) => {
  const { people, link } = await seated(['Ann', 'Bo']);
  const [ann, bo] = people;
  // On Bo's turn, so that the bot cannot end the deal.
  await ann.pass();
  await expect(bo.page).toHaveTitle(/Your turn/);
  await ann.page.context().setOffline(true);
  await expect(ann.alert).toContainText('No connection');
  await ann.menu('Leave the table');
  await expect(ann.table.dialog).toContainText('when you have a connection again');
  await ann.button('Leave').tap();
  await expect(ann.page).toHaveURL(/#\/$/);
  await expect(ann.page.locator('.open-tables')).toBeHidden();

  await ann.page.context().setOffline(false);
  const news = bo.table.status.getByText('Ann left, and the bot Ada has their cards. You are now the host.');
  await expect(news).toBeInViewport({ ratio: 1 });
  await bo.coversNothing(news);
  await expect(bo.plate('Ada')).toContainText('Casual');

  await ann.page.goto(link);
  await ann.button('Ask for a seat').tap();
  await ann.page.getByLabel('Your name', { exact: true }).fill('Ann');
  await ann.button('Ask the host').tap();
  await bo.coversNothing(bo.alert);
  await bo.letIn(ann);
  expect(await ann.hand()).toHaveLength(8);
  await expect(bo.plate('Ann')).not.toContainText('Casual');
});

test('names stay text', async ({ person }) => {
  const names = ['<img src=x onerror=f()>', '"><b>&amp;</b> $& %s'];
  const [host, guest] = [await person(names[0]), await person(names[1])];
  async function expectPlainText({ page }, name) {
    await expect(page.getByText(name).first()).toBeVisible();
    await expect(page.locator('img[src="x"], b:text-is("&")')).toHaveCount(0);
  }
  const link = await host.host();
  await guest.page.goto(link);
  await expectPlainText(guest, `${names[0]} invites you to play`);
  await guest.askToSit();
  await expectPlainText(host, names[1]);
  await expect(guest.page).toHaveTitle(`${names[0]}’s table · Kings in the Corner`);
  await host.page.getByText('Timer, hints and more').tap();
  await host.page.getByLabel('Draw for who starts').tap();
  await expect(host.page.getByLabel('Draw for who starts')).not.toBeChecked();
  await host.start(2);
  await expectPlainText(host, names[1]);
  await expectPlainText(guest, `${names[0]}’s turn`);
  await host.page.goto('./#/');
  await expectPlainText(host, `With ${names[1]}`);
});
