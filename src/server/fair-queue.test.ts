import { expect, test } from 'vitest';
import { FairQueue } from './fair-queue.ts';

test('owners take turns, and each is told only the backlog that it must mind', async () => {
  const queue = new FairQueue(1);
  const started = [];
  const run = (owner) => queue.run(owner, async (backlog) => started.push(`${owner}${backlog}`));
  await Promise.all([...'aaaaabcb'].map(run));
  expect(started).toEqual(['a0', 'a5', 'b3', 'c2', 'a3', 'b1', 'a1', 'a0']);
});

test('a job that fails frees its place, and no more run at once than allowed', async () => {
  const queue = new FairQueue(2);
  let running = 0;
  let most = 0;
  async function job() {
    most = Math.max(most, ++running);
    await Promise.resolve();
    running--;
    throw new Error('Failed');
  }
  const results = await Promise.allSettled([...'aabbc'].map((owner) => queue.run(owner, job)));
  expect([most, results.filter(({ status }) => status === 'rejected').length]).toEqual([2, 5]);
});
