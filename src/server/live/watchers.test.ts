import { expect, test } from 'vitest';
import { Client, startedPair } from '../testing/client.ts';
import { serve } from '../testing/servers.ts';

const CROWD = 40;
const snapshotsSentTo = (client: Client) => client.events.filter(({ name }) => name === 'table').length;

async function gather(url: string, code: string, afterEach = async (_count: number) => {}) {
  const watchers: Client[] = [];
  while (watchers.length < CROWD) await afterEach(watchers.push(await new Client(url).open(code)));
  return watchers;
}

test('a crowd that comes and goes between two sweeps costs a few writes, and sees every move', async () => {
  const { url } = await serve({ timing: { sweep: 600_000 } });
  const { ann, bo, code } = await startedPair(url);
  const { revision } = ann.table;
  const watchers = await gather(url, code);
  await ann.must(ann.nextMove('end'));
  await Promise.all(watchers.map((watcher) => watcher.until(({ view }) => view?.turn === 1)));
  await ann.must({ type: 'set-face', face: 'cat' });
  expect(ann.table.watchers).toBe(CROWD);

  for (const watcher of watchers) watcher.socket.close();
  await bo.until(({ watchers }) => watchers === 0);
  expect(bo.table.revision - revision).toBeLessThan(15);
});

test('a crowd that gathers slowly is counted for the players, and not sent to itself', async () => {
  const { url } = await serve({ timing: { sweep: 1 } });
  const { ann, bo, code } = await startedPair(url);
  const watchers = await gather(url, code, (count) => ann.until(({ watchers }) => watchers === count));
  bo.socket.close();
  await Promise.all(watchers.map((watcher) => watcher.until(({ seats }) => seats[1].away)));
  expect(watchers.map(snapshotsSentTo).reduce((sum, count) => sum + count)).toBeLessThan(2 * CROWD);
});
