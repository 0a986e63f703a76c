import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Client, eventually } from '../testing/client.ts';
import { ENGINES, freshStorage, NO_POSTGRES, openStore, runOnPostgres } from '../testing/databases.ts';
import { serve } from '../testing/servers.ts';
import { DAY } from '../timing.ts';
import { DATABASE_FILE } from './sqlite.ts';
import { Store } from './store.ts';

const [HOUR, YEAR] = [DAY / 24, 365 * DAY];
const realNow = Date.now;
const setClockOffBy = (error: number) => vi.spyOn(Date, 'now').mockImplementation(() => realNow() + error);
afterEach(() => void vi.restoreAllMocks());

async function runOn({ data, databaseUrl }, sql: string) {
  if (databaseUrl) await runOnPostgres(sql, databaseUrl);
  else new Libsql(join(data, DATABASE_FILE), { timeout: 5000 }).exec(sql);
}

/** A server that has been through its first round of deleting. */
async function serveAndExpire(storage) {
  const expire = vi.spyOn(Store.prototype, 'expire').mockClear();
  const server = await serve(storage);
  await eventually(() => expire.mock.settledResults[0]?.type === 'fulfilled');
  return server;
}

async function leftWithBotAtTurn(storage) {
  const server = await serve({ ...storage, timing: { botPause: 500 } });
  // With seven cards, the bot would go out at once in one deal in 45.
  const ann = await new Client(server.url).create({ rules: 'classic hand=13', seats: [{ level: 'casual' }] });
  await ann.must({ type: 'start' });
  await ann.must(ann.nextMove('end'));
  ann.socket.close();
  await server.close();
  return { code: ann.table.code, token: ann.token };
}

describe.for(ENGINES)('on $engine', ({ engine, skip }) => {
  test.for([10 * YEAR, -HOUR])(
    'a start with the clock off by %i ms loses and holds up nothing',
    { skip },
    async (error) => {
      const storage = await freshStorage(engine);
      const { code, token } = await leftWithBotAtTurn(storage);
      setClockOffBy(error);
      // PostgreSQL reads its own calendar, so to it the last reading seems that far off.
      if (storage.databaseUrl) await runOn(storage, `update kc_clock set date = date - (${error})`);
      const wrong = await serveAndExpire(storage);
      const ann = await new Client(wrong.url).open(code, token);
      await ann.until(({ view }) => view?.turns.length === 2);
      await ann.must(ann.nextMove('end'));
      ann.socket.close();
      await wrong.close();

      setClockOffBy(0);
      const back = await new Client((await serveAndExpire(storage)).url).open(code, token);
      await back.until(({ view }) => view?.turns.length === 4 || view?.result);
    },
  );

  test('a table is deleted once servers have run for its lifetime', { skip }, async () => {
    const storage = await freshStorage(engine);
    const { code } = await leftWithBotAtTurn(storage);
    await runOn(storage, `update kc_clock set time = time + ${31 * DAY}; update kc_tables set due_at = null`);
    await serveAndExpire(storage);
    expect(await (await openStore(storage)).load('code', code)).toBeNull();
  });
});

test.for(['', 'delete from kc_processes'])('a wrong clock spares a database that has no clock yet %s', async (sql) => {
  const storage = await freshStorage('sqlite');
  await runOn(
    storage,
    readFileSync(new URL('../../../fixtures/compat/tables-1.sqlite.sql', import.meta.url), 'utf8') + sql,
  );
  setClockOffBy(10 * YEAR);
  await serveAndExpire(storage);
  expect(await (await openStore(storage)).load('code', 'KCR234')).not.toBeNull();
});

test('bots, the turn timer and the health check go on when the clock is set back under a running server', async () => {
  const { url } = await serve({ timing: { botPause: 20, turnSecond: 20, processDeath: 400 } });
  const ann = await new Client(url).create({ seats: [{ level: 'casual' }], settings: { turnSeconds: 15 } });
  await ann.must({ type: 'start' });
  setClockOffBy(-HOUR);
  await ann.until(({ view }) => view.turns.length >= 2);
  expect(ann.table.turnEndsIn).toBeLessThanOrEqual(300);

  vi.spyOn(Store.prototype, 'saveHeartbeat').mockRejectedValue(new Error('The disk is full'));
  await eventually(async () => (await fetch(`${url}healthz`)).status === 503);
});

test('a turn keeps its time when the clock is set ahead', async () => {
  const { url } = await serve();
  const ann = await new Client(url).create({ seats: [{ level: 'casual' }], settings: { turnSeconds: 600 } });
  await ann.must({ type: 'start' });
  setClockOffBy(300_000);
  expect((await ann.must({ type: 'attention', looking: true })).turnEndsIn).toBeGreaterThan(500_000);
});

test('a process that has fallen behind takes the time of the others', { skip: NO_POSTGRES }, async () => {
  const storage = await freshStorage('postgres');
  await serve({ ...storage, timing: { processDeath: 400 } });
  const store = await openStore(storage);
  const ahead = store.clock.now() + HOUR;
  await store.saveHeartbeat('other', ahead);
  await eventually(async () => (await store.heartbeatsSince(ahead)).size === 2);
});
