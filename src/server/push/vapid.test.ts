import { expect, test } from 'vitest';
import { ENGINES, freshStorage, openStore } from '../testing/databases.ts';
import { Vapid } from './vapid.ts';

const HOUR = 3_600_000;

test.for(ENGINES)(
  'processes that start at once on $engine share their keys and tokens',
  async ({ engine, skip }, context) => {
    context.skip(skip);
    const storage = await freshStorage(engine);
    const stores = [await openStore(storage), await openStore(storage)];
    const [one, other] = await Promise.all(stores.map(({ secrets }) => Vapid.open(secrets)));
    expect(one.publicKey).toBe(other.publicKey);

    const start = Date.now() - (Date.now() % (6 * HOUR));
    const token = (vapid: Vapid, hours: number) =>
      vapid.authorization('https://push.example.org/phone', 'https://cards.example.org', start + hours * HOUR);
    const first = await token(one, 0);
    expect(await token(other, 5)).toBe(first);
    expect(await token(other, 6)).not.toBe(first);
  },
);
