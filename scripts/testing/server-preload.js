// Loaded into the browser tests' server ahead of its command, to shorten its waits and to make its shuffles repeat.
// It stays outside the package on purpose: no flag or variable of the product can weaken a shuffle.
import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { seedShuffles } from '../../src/random/testing/seed-shuffles.js';

// The bots' threads load this too. They are handed their seeds.
if (isMainThread) {
  const { TIMING } = await import(new URL('../server/timing.js', pathToFileURL(process.argv[1])));
  for (const [name, milliseconds] of Object.entries(JSON.parse(process.env.TEST_TIMING))) {
    if (!(name in TIMING)) throw new Error(`The server has no wait called ${name}`);
    TIMING[name] = milliseconds;
  }

  process.on('message', ({ seed }) => {
    seedShuffles(seed);
    process.send('seeded');
  });
  // The server must still end when it is told to, and with a test run that is cut short.
  process.channel.unref();
  process.once('disconnect', () => process.kill(process.pid, 'SIGTERM'));
}
