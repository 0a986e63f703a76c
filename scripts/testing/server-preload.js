// Loaded into the browser tests' server ahead of its command, to shorten its waits and to make its shuffles repeat.
// It stays outside the package on purpose: no flag or variable of the product can weaken a shuffle.
import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';

const entry = pathToFileURL(process.argv[1]);

async function serveMainThread() {
  const { TIMING } = await import(new URL('../server/timing.js', entry));
  for (const [name, milliseconds] of Object.entries(JSON.parse(process.env.TEST_TIMING))) {
    if (!(name in TIMING)) throw new Error(`The server has no wait called ${name}`);
    TIMING[name] = milliseconds;
  }

  const backend = new BroadcastChannel('seeds');
  process.on('message', ({ seed }) => backend.postMessage(seed));
  backend.onmessage = () => process.send('seeded');
  // The server must still end when it is told to, and with a test run that is cut short.
  backend.unref();
  process.channel.unref();
  process.once('disconnect', () => process.kill(process.pid, 'SIGTERM'));
}

async function serveBackendThread() {
  const { seededRandom } = await import(new URL('../../random/seeded.js', entry));
  const main = new BroadcastChannel('seeds');
  main.onmessage = ({ data: seed }) => {
    const random = seededRandom(seed);
    crypto.getRandomValues = (array) => {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      bytes.set(bytes.map(() => random(256)));
      return array;
    };
    main.postMessage('seeded');
  };
  main.unref();
}

if (isMainThread) await serveMainThread();
else if (entry.pathname.endsWith('/backend/worker.js')) await serveBackendThread();
