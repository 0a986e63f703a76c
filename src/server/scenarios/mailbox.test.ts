import { describe, expect, test } from 'vitest';
import { MAX_PARCEL_LENGTH } from '../../protocol/mailbox.ts';
import { randomId } from '../../random/secure.ts';
import { MAILBOX_LIFETIME } from '../storage/mailboxes.ts';
import { eventually } from '../testing/client.ts';
import { ENGINES, freshStorage, openStore } from '../testing/databases.ts';
import { post } from '../testing/http.ts';
import { Program, serve } from '../testing/servers.ts';
import { DAY } from '../timing.ts';

const parcel = (number: number, data = `data${number}`) => ({ slot: String(number).padStart(32, '0'), data });

function mailboxAt(url: string, mailbox = randomId()) {
  const ask = async (action: string, fields = {}) =>
    (await post(url, `mailbox/${action}`, { mailbox, ...fields })).body;
  async function readAll(from = null) {
    const { parcels, cursor, more } = await ask('read', { cursor: from });
    const rest = more ? await readAll(cursor) : { parcels: [], cursor };
    return { parcels: [...parcels, ...rest.parcels], cursor: rest.cursor };
  }
  const write = async (...parcels) => ask('write', { cursor: (await readAll()).cursor, parcels });
  return { name: mailbox, ask, readAll, write };
}

async function opened(url: string) {
  const mailbox = mailboxAt(url);
  expect(await mailbox.ask('open')).toEqual({});
  return mailbox;
}

describe.for(ENGINES)('a mailbox on $engine', ({ engine, skip }) => {
  test('keeps the last parcel of each slot, and gives a reader only what is new, in pages', { skip }, async () => {
    const { url } = await serve(await freshStorage(engine));
    const [mailbox, other] = [await opened(url), await opened(url)];
    const large = [1, 2, 3].map((number) => parcel(number, 'x'.repeat(100_000)));
    const { cursor } = await mailbox.write(...large);
    expect(await mailbox.ask('read')).toMatchObject({ parcels: large.slice(0, 2), more: true });
    await mailbox.write(parcel(2));
    expect((await mailbox.readAll(cursor)).parcels).toEqual([parcel(2)]);
    expect((await mailbox.readAll()).parcels).toEqual([large[0], large[2], parcel(2)]);
    expect((await other.readAll()).parcels).toEqual([]);
  });

  test('takes one of two writes from the same position', { skip }, async () => {
    const mailbox = await opened((await serve(await freshStorage(engine))).url);
    const { cursor } = await mailbox.readAll();
    const answers = await Promise.all([1, 2].map((n) => mailbox.ask('write', { cursor, parcels: [parcel(n)] })));
    expect(answers.map(({ error }) => error?.code).sort()).toEqual(['stale', undefined]);
    expect((await mailbox.readAll()).parcels).toHaveLength(1);
  });

  test('refuses past its limits, and can still be read and made smaller', { skip }, async () => {
    const limits = { mailboxBytes: 2000, allMailboxesBytes: 2500, mailboxesPerAddress: { points: 2, duration: 60 } };
    const { url } = await serve({ ...(await freshStorage(engine)), limits });
    const [mailbox, other] = [await opened(url), await opened(url)];
    expect(await post(url, 'mailbox/open', { mailbox: randomId() })).toMatchObject({
      status: 429,
      body: { error: { code: 'too-many-mailboxes' } },
    });
    expect(await mailbox.ask('open')).toEqual({});
    await mailbox.write(parcel(1, 'x'.repeat(1700)));
    expect((await mailbox.write(parcel(2))).error.code).toBe('mailbox-full');
    expect((await other.write(parcel(1, 'x'.repeat(500)))).error.code).toBe('mailbox-full');
    expect((await other.write(parcel(1, 'x'.repeat(MAX_PARCEL_LENGTH + 1)))).error.code).toBe('bad-request');
    expect((await other.write(parcel(1), parcel(1))).error.code).toBe('bad-request');
    await mailbox.write(parcel(1), parcel(2));
    expect((await mailbox.readAll()).parcels).toEqual([parcel(1), parcel(2)]);
  });

  test('expires when unused, but once closed stays closed', { skip }, async () => {
    const storage = await freshStorage(engine);
    const [{ url }, store] = [await serve(storage), await openStore(storage)];
    const [kept, closed, expired] = [await opened(url), await opened(url), mailboxAt(url)];
    const { cursor } = await kept.write(parcel(1));
    for (const mailbox of [closed, expired]) await mailbox.ask('close');
    await store.mailboxes.expire(store.clock.now() + MAILBOX_LIFETIME - DAY);
    expect((await kept.readAll()).parcels).toHaveLength(1);
    await store.mailboxes.expire(store.clock.now() + MAILBOX_LIFETIME + DAY);
    expect((await kept.ask('read')).error.code).toBe('no-such-mailbox');
    for (const mailbox of [kept, closed, expired]) await mailbox.ask('open');
    for (const mailbox of [closed, expired]) expect((await mailbox.ask('read')).error.code).toBe('mailbox-closed');
    const again = await kept.readAll(cursor);
    expect([again.parcels, again.cursor.edition === cursor.edition]).toEqual([[], false]);
  });

  test('starts a new edition when a device has seen more than the database holds', { skip }, async () => {
    const mailbox = await opened((await serve(await freshStorage(engine))).url);
    const { cursor } = await mailbox.write(parcel(1));
    const again = await mailbox.readAll({ ...cursor, position: 9 });
    expect([again.parcels, again.cursor.edition === cursor.edition]).toEqual([[parcel(1)], false]);
  });

  test('loses no acknowledged write to kill -9, and keeps no half of one', { skip, timeout: 600_000 }, async () => {
    const storage = await freshStorage(engine);
    const programs = Array.from({ length: engine === 'postgres' ? 2 : 1 }, () => Program.serving(storage));
    const urls = await Promise.all(programs.map((program) => program.url()));
    const { name, readAll } = await opened(urls[0]);
    const acknowledged: number[] = [];
    let [next, isFinishing] = [0, false];
    const devices = [0, 1].map(async (device) => {
      const mailbox = mailboxAt(urls[device % urls.length], name);
      while (!isFinishing) {
        next += 2;
        const number = next;
        const answer = await mailbox.write(parcel(number), parcel(number + 1)).catch(() => null);
        if (answer?.cursor) acknowledged.push(number);
        await new Promise((resolve) => setTimeout(resolve, answer ? 5 : 200));
      }
    });
    await eventually(() => acknowledged.length >= 10);
    await programs[0].stop('SIGKILL');
    await Program.serving(storage, new URL(urls[0]).port).url();
    const before = acknowledged.length;
    await eventually(() => acknowledged.length >= before + 10);
    isFinishing = true;
    await Promise.all(devices);

    const stored = (await readAll()).parcels.map(({ slot }) => Number(slot));
    expect(stored).toEqual(expect.arrayContaining(acknowledged));
    expect(stored).toEqual(stored.filter((number) => number % 2 === 0).flatMap((number) => [number, number + 1]));
  });
});
