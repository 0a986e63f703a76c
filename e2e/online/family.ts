import { expect } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from '../../scripts/find-browser.ts';
import { seedSettings } from '../support/storage.ts';
import { Table } from '../support/table.ts';
import { test as base, SIZES, watchForErrors } from '../support/test.ts';

/** A made-up name on a home network. The browser maps it to loopback, yet takes it for plain, insecure HTTP. */
const HOME_HOST = 'kitchen-laptop.test';

/** One person with a browser of their own. */
class Person {
  constructor(name, page) {
    this.name = name;
    this.page = page;
    this.table = new Table(page);
    this.alert = page.getByRole('alert').filter({ hasText: /./ }).last();
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' }).last();
  }

  tile(name) {
    return this.page.locator('.seat-tile', { hasText: name }).first();
  }

  plate(name) {
    return this.page.locator('.seat', { hasText: name });
  }

  /** Creates a table and gives its invitation. */
  async host({ target, hand, anyCorner = false } = {}) {
    await this.page.goto('./#/online');
    await this.page.getByLabel('Your name', { exact: true }).fill(this.name);
    if (target !== undefined) await this.page.locator('.field input[type="number"]').first().fill(String(target));
    if (anyCorner || hand) await this.page.getByText('House rules', { exact: true }).tap();
    if (anyCorner) await this.page.locator('select:has(option[value="any"])').selectOption('any');
    if (hand) await this.page.getByLabel('Cards dealt').fill(String(hand));
    await this.button('Create the table').tap();
    return this.page.locator('.invitation-link').textContent();
  }

  async askToSit() {
    await this.page.getByLabel('Your name', { exact: true }).fill(this.name);
    await this.button('Sit down').tap();
  }

  async join(link) {
    await this.page.goto(link);
    await this.askToSit();
    await expect(this.page.getByText('You are in!')).toBeVisible();
  }

  async addBot(level) {
    await this.tile('Free seat').tap();
    await this.button(new RegExp(`^${level} bot`)).tap();
    await expect(this.tile(`${level} bot`)).toBeVisible();
  }

  async start(players) {
    await this.button(`Start with ${players} players`).tap();
    await expect(this.page.locator('.held').first()).toBeVisible();
  }

  async menu(entry) {
    await this.button('Menu').tap();
    await this.button(entry).tap();
  }

  async closeDialogs() {
    while ((await this.page.locator('dialog').count()) > 0) await this.button('Close').tap();
  }

  async hand() {
    await expect(this.page.locator('.held').first()).toBeVisible();
    return (await this.table.shown()).hand.toSorted();
  }

  async piles() {
    return (await this.table.shown()).piles;
  }

  /** Under `corners=any` there is always a place for a card early in a deal. Gives the move that it made. */
  async playToEmptyPlace() {
    await expect(this.page.locator('.table[data-my-turn]')).toBeVisible();
    const { hand, piles } = await this.table.shown();
    const move = { kind: 'card', card: hand[0], to: Object.keys(piles).find((name) => piles[name].length === 0) };
    await this.table.tap(move);
    return move;
  }

  sees({ card, to }) {
    return expect.poll(async () => (await this.piles())[to]).toEqual([card]);
  }

  /** Ends the turn, whatever could still be played. */
  async pass() {
    await expect(this.page.locator('.table[data-my-turn]')).toBeVisible();
    await this.table.endTurn.tap();
  }
}

export const test = base.extend({
  launchOptions: {
    executablePath: findBrowser(),
    args: [...QUIET_FLAGS, '--no-proxy-server', `--host-resolver-rules=MAP ${HOME_HOST} 127.0.0.1`],
  },
  serverFlags: [['--bot-pause', '0'], { scope: 'worker' }],
  baseURL: ({ server }, use) => use(`http://${HOME_HOST}:${new URL(server.url).port}/`),
  /** `person('Ann')` opens a browser that shares nothing with the others. An error in any page fails the test. */
  person: async ({ browser }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (name, options = {}) => {
      const context = await browser.newContext({ viewport: SIZES.phone, ...options });
      contexts.push(context);
      const page = await context.newPage();
      watchForErrors(page, errors);
      await seedSettings(page);
      return new Person(name, page);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
  /** `seated(['Ann', 'Bo'])` is a match under way, hosted and led by the first. */
  seated: ({ person }, use) =>
    use(async (names, { prepare, ...rules } = {}) => {
      const people = [];
      for (const name of names) people.push(await person(name));
      const link = await people[0].host(rules);
      for (const guest of people.slice(1)) await guest.join(link);
      await prepare?.(people);
      await people[0].start(names.length);
      return { people, link };
    }),
});

export { expect };
