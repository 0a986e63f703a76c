import { expect, test } from './online/family.ts';

test.use({ serverTiming: { turnSecond: 400, standIn: 1000, hostAway: 2000 } });

test('when time runs out the turn ends, and the card that was played stays', async ({ seated }) => {
  const [ann, bo] = (await seated(['Ann', 'Bo'], { anyCorner: true })).people;
  const move = await ann.playToEmptyPlace();
  await bo.sees(move);
  await ann.menu('Players and invitation');
  await ann.page.getByLabel('Turn timer').selectOption('15 seconds');

  await expect(bo.page).toHaveTitle(/Your turn/);
  await bo.sees(move);
  await expect(bo.plate('Ann').getByRole('img', { name: '7 cards' })).toBeVisible();
});

test('an absent host gets a stand-in and loses the role, and has both back on return', async ({ seated }) => {
  const { people, link } = await seated(['Ann', 'Bo'], {
    // Too many for the stand-in to go out with.
    hand: 13,
    prepare: ([host]) => host.page.getByLabel('If someone is away').selectOption('beginner'),
  });
  const [ann, bo] = people;
  await ann.page.goto('./rules.html');

  await expect(bo.plate('Ann')).toContainText('Away: bot plays');
  await expect(bo.page).toHaveTitle(/Your turn/);
  await bo.menu('Players and invitation');
  await expect(bo.page.getByLabel('Turn timer')).toBeVisible();

  await ann.page.goto(link);
  await expect(bo.page.getByLabel('Turn timer')).toBeHidden();
  await bo.closeDialogs();
  await expect(bo.plate('Ann')).not.toContainText('Away');
  await bo.pass();
  await ann.pass();
  await expect(bo.page).toHaveTitle(/Your turn/);
});
