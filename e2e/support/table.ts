import { expect } from '@playwright/test';
import { parseMove } from '../../src/record/notation.ts';
import { asHeld } from '../../src/rules/cards.ts';
import { movesIn } from '../../src/rules/moves.ts';
import { presetRules } from '../../src/rules/options.ts';

const CLASSIC = presetRules('classic');

const firstMove = (rules, shown) => (shown.hand.length === 0 ? null : movesIn({ rules, ...shown })[0]);

/** The table screen, handled as a player would. It knows only what the page shows. */
export class Table {
  constructor(page) {
    this.page = page;
    this.endTurn = page.getByRole('button', { name: 'End turn' });
    this.undo = page.getByRole('button', { name: 'Undo' });
    this.status = page.locator('.status');
    this.spoken = page.getByRole('log');
    this.dialog = page.getByRole('dialog').last();
    this.result = page.locator('dialog:has(.hands-left, .stars)');
  }

  card(card) {
    return this.page.locator(`.held[data-card="${card}"]`);
  }

  pile(name) {
    return this.page.locator(`[data-pile="${name}"]`);
  }

  /** A face-up card as it is drawn, in the hand or on a pile. */
  drawn(card) {
    return this.page.locator(`.card[data-card="${card}"]`);
  }

  /** The hand and the piles as they are drawn, once the frame that answers a tap and the work after it are done. */
  shown() {
    return this.page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const cardsIn = (holder) =>
        [...document.querySelectorAll(`.card[data-holder="${holder}"]`)]
          .sort((one, other) => one.dataset.order - other.dataset.order)
          .map((card) => card.dataset.card.replace("'", ''));
      const piles = [...document.querySelectorAll('[data-pile]')].map(({ dataset }) => [
        dataset.pile,
        cardsIn(dataset.pile),
      ]);
      return { hand: cardsIn('hand'), piles: Object.fromEntries(piles) };
    });
  }

  #ends(text) {
    const move = typeof text === 'string' ? parseMove(text) : text;
    return [move.kind === 'card' ? this.card(asHeld(move.card)) : this.pile(move.from), this.pile(move.to)];
  }

  /** Makes a move such as `8H>N` by tap then tap. A held card is touched on its index, the part that shows. */
  async tap(move, options = {}) {
    const [from, to] = this.#ends(move);
    await from.tap({ position: { x: 10, y: 24 }, ...options });
    await to.tap(options);
    return this.shown();
  }

  /** Makes a move by dragging, with the mouse or with a finger. */
  async drag(move, pointer = 'mouse') {
    // The hand's buttons take their new places only after the frame that answers a move.
    await this.shown();
    const [from, to] = await Promise.all(this.#ends(move).map((end) => end.boundingBox()));
    const start = { x: from.x + 12, y: from.y + 24 };
    const end = { x: to.x + to.width / 2, y: to.y + to.height / 2 };
    if (pointer === 'mouse') {
      await this.page.mouse.move(start.x, start.y);
      await this.page.mouse.down();
      await this.page.mouse.move(end.x, end.y, { steps: 4 });
      await this.page.mouse.up();
      return;
    }
    const screen = await this.page.context().newCDPSession(this.page);
    const halfway = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    for (const [type, ...touchPoints] of [
      ['touchStart', start],
      ['touchMove', halfway],
      ['touchMove', end],
      ['touchEnd'],
    ]) {
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
  }

  /** Waits for this player's turn (true) or for the deal's result (false). */
  async awaitTurn() {
    // Until the frame after a tap, the page still says whose turn it was.
    await this.shown();
    await expect(this.page.locator('.table[data-my-turn]').or(this.result)).toBeVisible();
    return !(await this.result.isVisible());
  }

  async nextMove(rules = CLASSIC) {
    return firstMove(rules, await this.shown());
  }

  /** Plays whatever can be played, by tapping, and ends the turn unless that went out. */
  async playTurn(rules = CLASSIC) {
    const jokerChoice = this.page.locator('.joker-choices button').first();
    let move = await this.nextMove(rules);
    for (let isFirst = true; move; isFirst = false) {
      if (move.kind === 'end') return this.endTurn.tap();
      // Only the first tap has to wait until the table can be touched, and that wait is a third of a move's cost.
      let shown = await this.tap(move, { force: !isFirst });
      if (rules.jokers > 0 && (await jokerChoice.isVisible())) {
        await jokerChoice.tap();
        shown = await this.shown();
      }
      move = firstMove(rules, shown);
    }
    await expect(this.result).toBeVisible();
  }

  async playDeal(rules) {
    while (await this.awaitTurn()) await this.playTurn(rules);
  }
}
