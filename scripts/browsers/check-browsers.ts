// Plays a deal against the expert in WebKit, by clicks and drags, and leaves screenshots in test-results/webkit.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseRecord } from '../src/record/read.ts';
import type { Move } from '../src/rules/moves.ts';
import { type Deal, movesOf } from '../src/rules/state.ts';
import { legalMoves, viewOf } from '../src/rules/view.ts';
import { startServer } from './start-server.ts';
import { openWebKit, until, type WebKit } from './webkit-driver.ts';

const PICTURES = 'test-results/webkit';
const DOWN = { type: 'pointerDown', button: 0 };
const UP = { type: 'pointerUp', button: 0 };

/** A pointer move to an element, once it is at rest. Of a held card only the left edge is sure to show. */
function pointAt(webkit: WebKit, selector: string): Promise<object> {
  return until(selector, () =>
    webkit.evaluate<object | null>(`
      const element = document.querySelector(${JSON.stringify(selector)});
      if (!element || document.getAnimations().length > 0) return null;
      element.scrollIntoView({ block: 'nearest' });
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = element.matches('.held') ? [left + 10, top + 20] : [left + width / 2, top + height / 2];
      const move = { type: 'pointerMove', duration: 40, x: Math.round(x), y: Math.round(y) };
      return element.contains(document.elementFromPoint(x, y)) ? move : null;`),
  );
}

async function act(webkit: WebKit, ...actions: object[]): Promise<void> {
  await webkit.send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
}

async function click(webkit: WebKit, selector: string): Promise<void> {
  await act(webkit, await pointAt(webkit, selector), DOWN, UP);
}

async function make(webkit: WebKit, move: Move, byDragging: boolean): Promise<void> {
  if (move.kind === 'end') return click(webkit, '.end-turn[aria-disabled="false"]');
  const from = await pointAt(
    webkit,
    move.kind === 'card' ? `.held[data-card="${move.card}"]` : `[data-pile="${move.from}"]`,
  );
  const to = await pointAt(webkit, `[data-pile="${move.to}"]`);
  await (byDragging ? act(webkit, from, DOWN, to, UP) : act(webkit, from, DOWN, UP, to, DOWN, UP));
}

const READ_SAVED_RECORD = `
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  return done(indexedDB.open('kings-corner'))
    .then((database) => done(database.transaction('matches').objectStore('matches').getAll()))
    .then(([{ entry }]) => entry.record);`;

async function savedDeal(webkit: WebKit): Promise<Deal> {
  const record = parseRecord(await webkit.evaluate<string>(READ_SAVED_RECORD));
  assert.ok(record.ok);
  return record.value.deal;
}

async function photograph(webkit: WebKit, name: string): Promise<void> {
  mkdirSync(PICTURES, { recursive: true });
  writeFileSync(`${PICTURES}/${name}.png`, await webkit.send<string>('/screenshot'), 'base64');
}

async function playDeal(webkit: WebKit, url: string): Promise<void> {
  await webkit.send('/window/rect', { width: 420, height: 860 });
  await webkit.send('/url', { url });
  await click(webkit, '.levels label:last-child');
  await photograph(webkit, 'home');
  await click(webkit, '.home button.big');
  await pointAt(webkit, '.held');

  let deal = await until('the first turn', async () => {
    const now = await savedDeal(webkit);
    return now.turn !== 1 && now;
  });
  for (let made = 0; deal.turn !== null; made++) {
    const before = movesOf(deal).length;
    await make(webkit, legalMoves(viewOf(deal, 0))[0], made % 2 === 1);
    deal = await until(`move ${made + 1} and any reply`, async () => {
      const now = await savedDeal(webkit);
      return movesOf(now).length > before && now.turn !== 1 && now;
    });
    if (made === 2) await photograph(webkit, 'table');
  }

  await pointAt(webkit, 'dialog .hands-left');
  assert.match(await webkit.evaluate<string>("return document.querySelector('dialog h2').textContent"), /the deal$/);
  console.log(`WebKit played a deal of ${deal.turns.length} turns against the expert`);
}

const server = await startServer();
try {
  const webkit = await openWebKit();
  try {
    await playDeal(webkit, server.url);
  } finally {
    await photograph(webkit, 'end');
    await webkit.close();
  }
} finally {
  await server.stop();
}
