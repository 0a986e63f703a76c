import { expect, test } from './online/family.ts';
import { expectAccessible } from './support/accessibility.ts';

test('a latecomer watches, and neither the page nor its connection holds a hand', async ({ seated, person }) => {
  const { people, link } = await seated(['Ann', 'Bo'], { anyCorner: true });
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
});

test('a personal link opens the seat in another browser, and leaves the address', async ({ seated, person }) => {
  const { people, link } = await seated(['Ann', 'Bo']);
  const [ann, bo] = people;
  const hand = await bo.hand();
  await bo.menu('Play on another device');
  await expectAccessible(bo.page);
  await bo.button('Send it to myself').tap();
  const personal = await bo.page.getByRole('textbox').inputValue();

  const tablet = await person('Bo');
  await tablet.page.goto(personal);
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

test('a player in another browser gets the seat only with the host’s consent', async ({ seated, person }) => {
  const { people, link } = await seated(['Ann', 'Bo']);
  const [ann, bo] = people;
  const hand = await bo.hand();
  await bo.page.goto('./rules.html');

  const phone = await person('Bo');
  await phone.page.goto(link);
  await phone.button('I am Bo').tap();
  await expect(phone.page.getByText('Waiting for Ann to let you in')).toBeVisible();
  await expect(ann.alert).toContainText('says they are Bo');
  await expectAccessible(ann.page);
  await ann.button('No').tap();
  await expect(phone.alert).toContainText('You did not get that seat.');
  await expect(phone.page.locator('.held')).toHaveCount(0);

  await phone.button('I am Bo').tap();
  await expect(ann.button('Let them in')).toBeVisible();
  await phone.page.reload();
  await expect(phone.page.getByText('Waiting for Ann to let you in')).toBeVisible();
  await ann.button('Let them in').tap();
  expect(await phone.hand()).toEqual(hand);

  await bo.page.goto(link);
  await expect(bo.alert).toContainText('You no longer have a seat here');
  await expect(bo.page.locator('.held')).toHaveCount(0);
});

test('when the host leaves a match, a bot takes the cards and the role passes on', async ({ seated }) => {
  const { people, link } = await seated(['Ann', 'Bo']);
  const [ann, bo] = people;
  // On Bo's turn, so that the bot cannot end the deal.
  await ann.pass();
  await expect(bo.page).toHaveTitle(/Your turn/);
  await ann.menu('Leave the table');
  await ann.button('Leave').tap();
  await expect(bo.plate('Ann')).toContainText('Casual');
  await expect(bo.page.locator('.online-news')).toHaveText('Ann left the table. You are now the host.');
  await expect(ann.button(/^Quick deal/)).toBeVisible();

  await ann.page.goto(link);
  await ann.button('Ask for a seat').tap();
  await expectAccessible(ann.page);
  await ann.button('Ask the host').tap();
  await bo.button('Let them in').tap();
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
  await host.start(2);
  await expectPlainText(host, names[1]);
  await expectPlainText(guest, `${names[0]}’s turn`);
  await host.page.goto('./#/');
  await expectPlainText(host, `With ${names[1]}`);
  await expectPlainText(guest, `${names[0]}’s turn, but they are away.`);
});
