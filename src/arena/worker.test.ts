import { fork } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { presetRules } from '../rules/options.ts';

const ENDLESS = 100_000_000;

function startWorker(bots) {
  const options = { bots, rules: presetRules('bicycle'), games: 2 * ENDLESS, seed: 1, jobs: 1, timeoutMs: 1000 };
  const script = new URL('./worker.ts', import.meta.url);
  const worker = fork(script, [JSON.stringify(options)], { execArgv: ['--import', 'tsx'] });
  onTestFinished(() => void worker.kill('SIGKILL'));
  return worker;
}

test('a worker ends if the run stopped while it was still starting', async () => {
  const worker = startWorker(['casual', 'exec:cat']);
  worker.disconnect();
  expect(await once(worker, 'exit')).toEqual([0, null]);
});

test('a worker ends in the middle of its games if the arena is gone', async () => {
  const worker = startWorker(['casual', 'casual']);
  worker.send({ first: 0, end: 1 });
  await once(worker, 'message');
  worker.send({ first: 1, end: ENDLESS });
  // The short task is answered only once the long one is under way.
  worker.send({ first: 0, end: 1 });
  await once(worker, 'message');
  worker.disconnect();
  expect(await once(worker, 'exit')).toEqual([0, null]);
});
