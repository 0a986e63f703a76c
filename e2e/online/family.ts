import { expect } from '@playwright/test';
import { seedSettings } from '../support/storage.ts';
import { Table } from '../support/table.ts';
import { test as base } from '../support/test.ts';
import { ScriptPlayer } from './script-player.ts';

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
  async host() {
    await this.page.goto('./#/online');
    await this.page.getByLabel('Your name', { exact: true }).fill(this.name);
    await this.button('Create the table').tap();
    return this.page.locator('.invitation-link').textContent();
  }

  /** Opens the seat of a scripted player by its personal link. */
  async takeOver(script) {
    this.script = script;
    await this.page.goto(`./#/table/${script.code}/${script.token}`);
    await this.page.waitForURL(`**/table/${script.code}`);
  }

  /** As if the phone were put away. */
  async closeGame() {
    await this.page.route('**/elsewhere', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await this.page.goto('./elsewhere');
  }

  /** The number of this visitor's request for a seat. */
  number() {
    return this.page.locator('.own-number b').last().textContent();
  }

  async letIn(visitor) {
    const number = await visitor.number();
    await this.button('Answer').tap();
    await this.button(`Let ${number} in`).tap();
  }

  async finishedMatches() {
    await this.page.goto('./#/history');
    return this.page.getByRole('listitem').filter({ hasText: '· Online' });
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
    await this.button(new RegExp(`${level} bot`)).tap();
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

  async coversNothing(notice) {
    await expect(notice).toBeVisible();
    const covered = await notice.evaluate((element) => {
      const own = element.getBoundingClientRect();
      return [...document.querySelectorAll('.seat, [data-pile], .held')].filter((other) => {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        return left < own.right && own.left < right && top < own.bottom && own.top < bottom;
      }).length;
    });
    expect(covered, 'plates, piles and cards under the notice').toBe(0);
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

  /** Plays every card, under `FOUR_CARDS`. */
  async goOut() {
    for (let cards = 4; cards > 0; cards--) await this.playToEmptyPlace();
    await expect(this.table.result).toBeVisible();
  }

  /** Ends the turn, whatever could still be played. */
  async pass() {
    await expect(this.page.locator('.table[data-my-turn]')).toBeVisible();
    await this.table.endTurn.tap();
    await this.table.shown();
  }
}

export const test = base.extend({
  baseURL: ({ server }, use) => use(`http://${HOME_HOST}:${new URL(server.url).port}/`),
  /** `person('Ann')` opens a browser of her own, with any of the game's `settings` and of Playwright's options. */
  person: ({ newDevice }, use) =>
    use(async (name, { settings, ...options } = {}) => {
      const page = await newDevice(options);
      await seedSettings(page, settings);
      return new Person(name, page);
    }),
  /** `arranged(['Ann', 'Bo'])` is a match under way, hosted and led by the first, with no browser open yet. */
  arranged: ({ server, baseURL }, use) =>
    use(async (names, { rules = 'classic corners=any', bots = [], settings } = {}) => {
      const scripts = names.map((name) => new ScriptPlayer(server.url, name));
      const [host, ...guests] = scripts;
      const seats = [...guests.map(() => null), ...bots.map((level) => ({ level }))];
      const code = await host.create({ rules, seats, settings });
      for (const guest of guests) await guest.sit(code);
      await host.send({ type: 'start' });
      return { scripts, link: `${baseURL}#/table/${code}` };
    }),
  /** The same, with everyone at the table in a browser. */
  seated: ({ arranged, person }, use) =>
    use(async (names, table) => {
      const { scripts, link } = await arranged(names, table);
      const people = [];
      for (const script of scripts) {
        people.push(await person(script.name));
        await people.at(-1).takeOver(script);
        await people.at(-1).hand();
      }
      return { people, link };
    }),
});

export { expect };
