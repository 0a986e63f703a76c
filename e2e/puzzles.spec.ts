import { findWayOut } from '../src/bots/search/way-out.ts';
import { dailyDeal } from '../src/coach/daily/daily.ts';
import { PUZZLES } from '../src/coach/puzzles/collection.ts';
import { firstDeal } from '../src/rules/dealing.ts';
import { movesIn, positionAfter } from '../src/rules/moves.ts';
import { expectAccessible } from './support/accessibility.ts';
import { envelope, seedSettings, seedStorage } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const HARD = PUZZLES.find(({ group }) => group === 'hard');
const KEEP = PUZZLES.find(({ group }) => group === 'keep');

test.beforeEach(({ page }) => seedSettings(page));

test('a solved puzzle leads to the next, and is remembered', async ({ page, table }) => {
  await page.goto('./#/puzzles');
  await page.getByRole('link', { name: 'Start' }).first().tap();
  await expect(table.status).toContainText('play all your cards');
  await expectAccessible(page);
  for (const move of findWayOut(PUZZLES[0])) await table.tap(move);
  await expect(table.status).toContainText('Solved!');
  await page.getByRole('link', { name: 'Next puzzle' }).tap();
  await expect(page.getByRole('heading', { name: 'Easy 2' })).toBeVisible();

  await page.goto('./#/puzzles');
  await page.reload();
  await page.getByText('1 of 60 solved').tap();
  await expect(page.getByRole('link', { name: 'Easy 1, solved' })).toBeVisible();
  await expectAccessible(page);
});

test('a hint tells of a dead end, and the puzzle then counts as solved with help', async ({ page, table }) => {
  await page.goto(`./#/puzzles/${HARD.id}`);
  for (let position = HARD; findWayOut(position); ) {
    const moves = movesIn(position).filter(({ kind }) => kind !== 'end');
    const move = moves.find((each) => !findWayOut(positionAfter(position, each))) ?? moves[0];
    await table.tap(move);
    position = positionAfter(position, move);
  }
  await page.getByRole('button', { name: 'Hint', exact: true }).tap();
  await expect(table.status).toContainText('no way out from here');
  await page.getByRole('button', { name: 'Start over' }).tap();
  await expect(table.status).toContainText('You can go out!');
  for (const move of findWayOut(HARD)) await table.tap(move);
  await expect(table.status).toContainText('Solved!');
  await page.getByRole('link', { name: 'Puzzles' }).tap();
  await page.getByRole('heading', { name: 'Hard', exact: true }).tap();
  await expect(page.getByRole('link', { name: 'Hard 1, solved with a hint' })).toBeVisible();
});

test('a puzzle survives a reload, and its turn cannot be ended', async ({ page, table }) => {
  await page.goto(`./#/puzzles/${HARD.id}`);
  await table.tap(findWayOut(HARD)[0]);
  const before = await table.shown();
  await expect(page).toHaveURL(/%3E/);
  await page.reload();
  await expect.poll(() => table.shown()).toEqual(before);
  await page.keyboard.press('e');
  expect(await table.shown()).toEqual(before);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(table.status).not.toContainText('stock');
});

test('a keep puzzle refuses a pass, and explains its answer', async ({ page, table }) => {
  await page.goto(`./#/puzzles/${KEEP.id}`);
  await expect(table.status).toContainText('What should you keep?');
  await table.endTurn.tap();
  await expect(table.status).toContainText('There is a better turn');
  await expectAccessible(page);
  for (const move of KEEP.answers[0].slice(0, -1)) await table.tap(move);
  await table.endTurn.tap();
  await expect(table.status).toContainText(/Solved! Keep the/);
  await page.getByRole('link', { name: 'Next puzzle' }).tap();
  await expect(page.getByRole('heading', { name: 'Keep 2' })).toBeVisible();
});

test("the daily deal has the date's cards, resumes, and shares a result that names no card", async ({
  page,
  context,
  table,
}) => {
  const { rules, deck } = dailyDeal('2027-03-01');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.install({ time: new Date(2027, 2, 1, 12) });
  await page.goto('./#/daily');
  await expect(page.getByRole('heading', { name: 'Monday, March 1, 2027' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Play today’s deal' }).tap();
  await table.awaitTurn();
  expect((await table.shown()).hand.sort()).toEqual(firstDeal(rules, 2, deck).hands[0].toSorted());
  await expect(page.getByRole('button', { name: 'Hint' })).toHaveCount(0);

  await table.tap(await table.nextMove(rules));
  const before = await table.shown();
  await page.goto('./#/daily');
  await page.reload();
  await page.getByRole('button', { name: 'Continue today’s deal' }).tap();
  await expect.poll(() => table.shown().catch(() => null)).toEqual(before);
  await table.playDeal(rules);
  await table.result.getByRole('button', { name: 'Share the result' }).tap();
  await expect(table.result).toContainText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Kings in the Corner · Daily deal 2027-03-01\n\S+ (Won in \d+ turns?|Lost with \d+ cards? left)\nOpponent: Lola \(Casual bot\)\nhttp\S+#\/daily\/2027-03-01$/,
  );

  await page.goto('./#/daily');
  await expect(page.getByText('A new deal comes at midnight')).toBeVisible();
  await expectAccessible(page);
  await page.clock.fastForward('13:00:00');
  await expect(page.getByRole('button', { name: 'Play today’s deal' })).toBeVisible();
  await expect(page.getByRole('button', { name: /^March 1: (won|lost)$/ })).toBeVisible();
});

test('a missed day is caught up on from the calendar, and a day to come is not', async ({ page, table }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 1, 12));
  await seedStorage(page, { 'daily-results': envelope({ '2027-02-27': { won: true, turns: 9, cardsLeft: 2 } }) });
  await page.goto('./#/daily/2027-03-02');
  await expect(page.getByRole('heading', { name: 'Monday, March 1, 2027' })).toBeVisible();
  await page.getByRole('button', { name: 'The month before' }).tap();
  await page.getByRole('button', { name: 'February 27: won' }).tap();
  await expect(page.getByText('Won in 9 turns')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'February 28: not played' }).tap();
  await expect(page).toHaveURL(/daily\/2027-02-28$/);
  await page.getByRole('button', { name: 'Play this deal' }).tap();
  await table.awaitTurn();
  const { rules, deck } = dailyDeal('2027-02-28');
  expect((await table.shown()).hand.sort()).toEqual(firstDeal(rules, 2, deck).hands[0].toSorted());
  await page.goBack();
  await expect(page.getByRole('button', { name: /^Continue this deal/ })).toBeVisible();
});

test.describe('offline after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the daily deal is played, and a puzzle gives its hint', async ({ page, context, table }) => {
    await page.goto('./');
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).active.state))
      .toBe('activated');
    await context.setOffline(true);
    await page.reload();
    await page.getByRole('link', { name: 'Daily deal' }).tap();
    await page.getByRole('button', { name: 'Play today’s deal' }).tap();
    await table.endTurn.tap();
    await expect(table.spoken).toContainText(/You passed.*(played|moved|passed)/);
    await page.goto(`./#/puzzles/${HARD.id}`);
    await page.getByRole('button', { name: 'Hint', exact: true }).tap();
    await expect(table.status).toContainText('You can go out!');
  });
});
