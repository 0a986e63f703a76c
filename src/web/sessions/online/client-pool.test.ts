import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { parseMove, printMove } from '../../../record/notation.ts';
import { arrangedMatch } from '../../../record/testing/arranged.ts';
import { movesOf } from '../../../rules/state.ts';
import { knownTables } from '../../data/online/known-tables.ts';
import { keyTo, saveKey, seatKeys } from '../../data/online/my-tables.ts';
import { stubApi } from '../../data/online/testing/stub-api.ts';
import { unsent } from '../../data/online/unsent.ts';
import { createClientPool } from './client-pool.ts';
import { CODE, FakeServer, settle, TOKEN } from './testing/fake-server.ts';

/** A turn played with no connection. */
async function playedOffline() {
  const server = new FakeServer(
    arrangedMatch({ hands: ['8H 7S 6D', 'AS 4C 9D'], sides: '9C 5D 4S JS', stock: 'KS 9H 3S' }),
  );
  const pool = createClientPool(server.connect);
  const { client, release } = pool.acquire(CODE);
  await server.accept();
  await server.disconnect();
  for (const move of ['8H>N', '7S>N', 'end']) client.session.get().send(parseMove(move));
  async function reload() {
    pool.close(CODE);
    await settle();
    const next = createClientPool(server.connect);
    next.resume();
    return next;
  }
  return { server, pool, client, release, reload, stored: () => movesOf(server.match.deal).map(printMove).join(' ') };
}

beforeEach(() => {
  vi.useFakeTimers();
  stubApi();
  for (const store of [seatKeys, unsent, knownTables]) store.set([]);
  saveKey({ code: CODE, token: TOKEN, match: 0 });
});
afterEach(() => vi.useRealTimers());

describe('unsent moves', () => {
  it('are called overdue after a moment, and no longer once they are sent', async () => {
    const { server, client } = await playedOffline();
    expect(client.outbox.get().isOverdue).toBe(false);
    await vi.advanceTimersByTimeAsync(2000);
    expect(client.outbox.get().isOverdue).toBe(true);
    await server.accept();
    expect(client.outbox.get()).toEqual({ moves: [], isOverdue: false });
  });

  it('are sent after the player has gone Home, and then the connection closes', async () => {
    const { server, release, stored } = await playedOffline();
    release();
    expect(server.connections).toBe(1);
    await server.accept();
    expect([stored(), unsent.get(), server.connections]).toEqual(['8H>N 7S>N end', [], 0]);
  });

  it('are sent by the next page, on whatever screen', async () => {
    const { server, reload, stored } = await playedOffline();
    await reload();
    await server.accept();
    expect([stored(), unsent.get(), server.connections]).toEqual(['8H>N 7S>N end', [], 0]);
  });

  it('are on the next page’s table while the server cannot take them', async () => {
    const { server, reload, stored } = await playedOffline();
    const { client } = (await reload()).acquire(CODE);
    server.refusals = [null, 'unavailable'];
    await server.accept();
    expect([stored(), client.session.get().get().view.piles.N]).toEqual(['', ['9C', '8H', '7S']]);
  });

  it('that came too late are reported at the table, until that is acknowledged', async () => {
    const { server, reload, stored } = await playedOffline();
    await server.play('end');
    const pool = await reload();
    await server.accept();
    expect([stored(), server.connections]).toEqual(['end', 0]);

    const { client } = pool.acquire(CODE);
    await server.accept();
    expect(client.notice.get()).toBe('moves-refused');
    client.dismissNotice();
    expect(unsent.get()).toEqual([]);
  });

  it('are not reported as lost when another tab has sent them', async () => {
    const { server, client } = await playedOffline();
    await server.play('8H>N 7S>N end');
    unsent.set([]);
    await server.accept();
    expect([client.notice.get(), client.outbox.get().moves]).toEqual([null, []]);
  });

  it('are never sent for another seat', async () => {
    const { server, reload } = await playedOffline();
    saveKey({ code: CODE, token: 'b'.repeat(32), match: 0 });
    await reload();
    expect([unsent.get(), server.connections]).toEqual([[], 0]);
  });
});

describe('leaving with no connection', () => {
  it('takes the table off this device at once, and reaches the server later', async () => {
    const { server, pool } = await playedOffline();
    expect(knownTables.get()).toHaveLength(1);
    pool.leave(CODE);
    expect([keyTo(CODE), knownTables.get()]).toEqual([undefined, []]);
    await server.accept();
    expect([server.sent('leave').length, server.sent('open').at(-1).token, unsent.get()]).toEqual([1, TOKEN, []]);
  });

  it('outlives the page', async () => {
    const { server, pool, reload } = await playedOffline();
    pool.leave(CODE);
    await reload();
    await server.accept();
    expect([server.sent('leave').length, unsent.get()]).toEqual([1, []]);
  });
});

it('sends a command that is pressed twice once, and takes a second Start for done', async () => {
  const { server, client } = await playedOffline();
  await server.accept();
  await Promise.all([client.command({ type: 'start' }), client.command({ type: 'start' })]);
  expect(server.sent('start')).toHaveLength(1);
  server.refusals = ['already-started'];
  expect([await client.command({ type: 'start' }), client.notice.get()]).toEqual([true, null]);
});
