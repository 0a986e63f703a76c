import { io } from 'socket.io-client';
import { randomId } from '../src/random/secure.ts';
import { ANN, BOT } from '../src/record/testing/arranged.ts';
import { opening } from './support/positions.ts';
import { openMatch, savedMatch } from './support/storage.ts';
import { expect, test } from './support/test.ts';

// The install check runs these on each installed copy. They need whatever is found by a path and not by an import:
// the pages, the browser's worker, the server's threads, the bots' network and the database's native code.

test('the expert takes a turn in the browser', async ({ page }) => {
  await openMatch(page, opening({ players: [ANN, { ...BOT, bot: 'expert' }], moves: 'end' }));
  await expect.poll(async () => (await savedMatch(page)).deal.turns.length).toBe(2);
  await expect(page.getByRole('alert').filter({ hasText: /./ })).toHaveCount(0);
});

test('the expert takes a turn on the server', async ({ server }) => {
  const socket = io(server.url, { transports: ['websocket'], reconnection: false });
  const send = (request) => socket.emitWithAck('request', request);
  await send({ type: 'create', token: randomId(), name: 'Ann', rules: 'bicycle', seats: [{ level: 'expert' }] });
  const { version } = (await send({ type: 'start' })).value.table;
  const answered = new Promise((resolve) => socket.on('table', (table) => table.version > version + 1 && resolve()));
  expect(await send({ type: 'move', version, id: 'first', move: 'end' })).toMatchObject({ ok: true });
  await answered;
  socket.close();
  // A bot that fails is replaced by the casual one, so only the log can tell.
  expect(server.log()).not.toContain('bot failed');
});
