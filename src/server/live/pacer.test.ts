import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Pacer } from './pacer.ts';

test('lets a few go at once, and the rest a few in each later turn, in order', async () => {
  const pacer = new Pacer(2);
  const started = [];
  const ask = (caller) => pacer.wait().then(() => started.push(caller));
  await Promise.race([1, 2, 3, 4, 5].map(ask));
  expect(started).toEqual([1, 2]);
  await setImmediate();
  const late = ask(6);
  expect(started).toEqual([1, 2, 3, 4]);
  await late;
  expect(started).toEqual([1, 2, 3, 4, 5, 6]);
});
