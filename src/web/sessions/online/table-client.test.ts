import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { parseMove, printMove } from '../../../record/notation.ts';
import { ANN, arrangedMatch, BOT } from '../../../record/testing/arranged.ts';
import { printRecord } from '../../../record/write.ts';
import { movesOf } from '../../../rules/state.ts';
import { viewOf } from '../../../rules/view.ts';
import { closeLibrary, pendingChanges } from '../../data/matches/library.ts';
import { keyTo, saveKey, seatKeys } from '../../data/online/my-tables.ts';
import { stubApi } from '../../data/online/testing/stub-api.ts';
import { unsent } from '../../data/online/unsent.ts';
import { openTable } from './table-client.ts';
import { CODE, FakeServer, settle, TOKEN } from './testing/fake-server.ts';

const POSITION = { hands: ['8H 7S 6D', 'AS 4C 9D'], sides: '9C 5D 4S JS', stock: 'KS 9H 3S' };
const GOING_OUT = '8H>N 7S>N 6D>N KS>NE';

async function atTable(more = {}) {
  const server = new FakeServer(arrangedMatch({ ...POSITION, ...more }));
  const client = openTable(CODE, server.connect);
  await server.accept();
  const session = client.session.get();
  return {
    server,
    client,
    session,
    shown: () => session.get().view,
    send: (moves) => {
      for (const move of moves.split(' ')) move === 'undo' ? session.undo() : session.send(parseMove(move));
    },
    stored: () => movesOf(server.match.deal).map(printMove).join(' '),
  };
}

beforeEach(() => {
  vi.useFakeTimers();
  seatKeys.set([]);
  unsent.set([]);
  closeLibrary();
  stubApi();
  saveKey({ code: CODE, token: TOKEN, match: 0 });
});
afterEach(() => vi.useRealTimers());

describe('own moves', () => {
  it('show before the server answers, and its answer changes nothing', async () => {
    const { send, shown, stored } = await atTable();
    send('8H>N 7S>N');
    const preview = shown();
    expect(preview.piles.N).toEqual(['9C', '8H', '7S']);
    await settle();
    expect(stored()).toBe('8H>N 7S>N');
    expect(shown()).toBe(preview);
  });

  it('wait out a lost connection, undo and the end of the turn included', async () => {
    const { server, client, send, shown, stored } = await atTable();
    await server.disconnect();
    send('8H>N S>E undo 7S>N end');
    await vi.advanceTimersByTimeAsync(60_000);
    expect([shown().turn, shown().piles.S, shown().piles.N.length]).toEqual([1, ['4S'], 3]);
    expect(client.connection.get().failure).toBe('offline');

    await server.accept();
    expect(stored()).toBe('8H>N 7S>N end');
    expect(shown()).toEqual(viewOf(server.match.deal, 0));
    expect([client.connection.get().failure, client.notice.get()]).toEqual([null, null]);
  });

  it.each([
    ['7S>N', '8H>N KS>NE 7S>N'],
    ['undo', '8H>N'],
  ])('are sent again unchanged when the answer to %s is lost, and never shown twice', async (action, result) => {
    const { server, session, send, shown, stored } = await atTable();
    send('8H>N KS>NE');
    await settle();
    server.dropsReplies = true;
    send(action);
    const preview = shown();
    const seen = new Set();
    session.subscribe(() => seen.add(shown()));
    await server.disconnect();
    await server.accept();

    const [first, reopening, again] = server.requests.slice(-3);
    expect([reopening.type, again]).toEqual(['open', first]);
    expect(stored()).toBe(result);
    expect([...seen]).toEqual([preview]);
  });

  it('stay on the table while the server cannot save, which is said until it can', async () => {
    const { server, client, send, shown, stored } = await atTable();
    server.refusals = ['unavailable', 'unavailable'];
    send('8H>N');
    await settle();
    expect([client.connection.get().failure, stored(), shown().piles.N]).toEqual(['unavailable', '', ['9C', '8H']]);
    await vi.advanceTimersByTimeAsync(10_000);
    expect([client.connection.get().failure, stored()]).toEqual([null, '8H>N']);
    expect(new Set(server.sent('move').map(({ id }) => id)).size).toBe(1);
  });

  it('are all taken back, with a notice, if the table moved on meanwhile', async () => {
    const { server, client, send, shown, stored } = await atTable();
    await server.disconnect();
    send('8H>N 7S>N KS>NE');
    // The turn has come round again, at the very version for which the third move was made.
    await server.play('end end');
    await server.accept();
    expect(stored()).toBe('end end');
    expect(shown()).toEqual(viewOf(server.match.deal, 0));
    expect(client.notice.get()).toBe('moves-refused');
  });

  it('stop at going out, which cannot be undone while the result is on its way', async () => {
    const { server, send, shown, stored } = await atTable();
    send(`${GOING_OUT} undo end`);
    expect([shown().hand, shown().result]).toEqual([[], null]);
    await settle();
    expect(stored()).toBe(GOING_OUT);
    expect(server.sent('undo')).toEqual([]);
    expect(shown().result.winners).toEqual([0]);
  });

  it('leave the undo of a move from before a reload to the server', async () => {
    const { send, shown, stored } = await atTable({ moves: 'S>E' });
    send('undo 8H>S');
    expect(shown().piles.S).toEqual([]);
    await settle();
    expect([stored(), shown().piles.S]).toEqual(['', ['4S']]);
  });
});

describe('the table', () => {
  it('ignores a snapshot that arrives late, but believes a new connection', async () => {
    const { server, shown } = await atTable();
    const { match, revision, version } = server;
    const late = server.snapshot();
    await server.play('8H>N');
    server.events.table(late);
    expect(shown().piles.N).toEqual(['9C', '8H']);

    await server.disconnect();
    Object.assign(server, { match, revision, version });
    await server.accept();
    expect(shown().piles.N).toEqual(['9C']);
  });

  it('keeps the key and goes on asking while the server cannot open it', async () => {
    const { server, client } = await atTable();
    await server.disconnect();
    server.refusals = ['unavailable', 'too-fast'];
    await server.accept();
    expect(client.connection.get().failure).toBe('unavailable');
    await vi.advanceTimersByTimeAsync(10_000);
    expect(client.connection.get()).toMatchObject({ failure: null, table: { you: 0 } });
  });

  it('stops resending once it has closed', async () => {
    const { server, client, send } = await atTable();
    await server.disconnect();
    send('8H>N');
    server.refusals = ['no-such-table'];
    await server.accept();
    expect(client.connection.get().isGone).toBe(true);
    expect([server.sent('move'), vi.getTimerCount()]).toEqual([[], 0]);
  });

  it('forgets a seat that was given away, and watches', async () => {
    const { server, client, shown } = await atTable();
    await server.giveSeatAway();
    expect([keyTo(CODE), client.notice.get(), shown().hand]).toEqual([undefined, 'seat-lost', []]);
  });
});

describe('the history', () => {
  const ids = () => pendingChanges().map(({ id }) => id);

  it('gets a match when it ends, and not after a mere deal', async () => {
    const { session } = await atTable({ moves: GOING_OUT });
    expect([session.get().sheet.length, ids()]).toEqual([1, []]);
    const { send } = await atTable({ rules: 'bicycle' });
    send(GOING_OUT);
    await settle();
    expect(ids()).toEqual([`online-${CODE}-1`]);
  });

  it('gets a match that ended, and was followed by a rematch, during an absence', async () => {
    const { server, session } = await atTable({ rules: 'bicycle' });
    await server.disconnect();
    await server.play(GOING_OUT);
    const matches = [{ match: 1, seat: 0, endedAt: 1, record: printRecord(server.match) }];
    stubApi({ 'api/matches': () => ({ matches, more: false }) });
    Object.assign(server, { match: arrangedMatch(POSITION), number: 2 });
    await server.accept();
    await vi.waitFor(() => expect([ids(), session.get().sheet]).toEqual([[`online-${CODE}-1`], []]));
  });

  it('gets nothing from a match that a bot finished in this seat', async () => {
    const { client } = await atTable({ rules: 'bicycle', players: [BOT, ANN], moves: GOING_OUT });
    expect([client.finished.get().match.deal.phase, ids()]).toEqual(['match-over', []]);
  });

  it('gets nothing from a match that was only watched', async () => {
    seatKeys.set([]);
    const { client } = await atTable({ rules: 'bicycle', moves: GOING_OUT });
    expect([client.finished.get().match.deal.phase, ids()]).toEqual(['match-over', []]);
  });
});
