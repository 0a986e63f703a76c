import { expect, test } from 'vitest';
import { seedOf } from '../../random/testing/seed.ts';
import { seedShuffles } from '../../random/testing/seed-shuffles.js';
import { startedPair } from './client.ts';
import { temporaryFolder } from './databases.ts';
import { Program, serve } from './servers.ts';

test.for([
  { where: 'in the test', start: async () => (await serve()).url },
  { where: 'in a process', start: () => Program.serving({ data: temporaryFolder() }).url() },
])('a server $where deals by the test’s name, and not by luck', async ({ start }, { task }) => {
  const firstHand = async () => (await startedPair(await start())).ann.view.hand;
  const hand = await firstHand();
  seedShuffles(seedOf(task.name));
  expect(await firstHand()).toEqual(hand);
});
