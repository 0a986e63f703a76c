import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 60_000;

export interface WebKit {
  /** Sends a WebDriver command to the session: with a body a POST, otherwise a GET. */
  readonly send: <Value>(path: string, body?: object) => Promise<Value>;
  readonly evaluate: <Value>(script: string) => Promise<Value>;
  readonly close: () => Promise<void>;
}

export async function until<Value>(what: string, probe: () => Promise<Value | null | false>): Promise<Value> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
    const value = await probe();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function started(child: ChildProcess): Promise<ChildProcess> {
  await once(child, 'spawn').catch(() => {
    throw new Error(`${child.spawnfile} is missing. On Debian: sudo apt-get install webkit2gtk-driver xvfb`);
  });
  return child;
}

/** Opens WebKitGTK, the engine of Safari, on a virtual screen. Playwright cannot drive this build of it. */
export async function openWebKit(): Promise<WebKit> {
  const screen = await started(
    spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1200x24'], { stdio: ['ignore', 'pipe', 'ignore'] }),
  );
  process.once('exit', () => screen.kill());
  const [display] = await once(screen.stdout as NodeJS.ReadableStream, 'data');
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, LANG: 'en_US.UTF-8' };
  const driver = await started(spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' }));
  process.once('exit', () => driver.kill());

  async function call<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }

  await until('the driver', () => call('GET', '/status').catch(() => null));
  const { sessionId } = await call<{ sessionId: string }>('POST', '/session', { capabilities: {} });
  const send: WebKit['send'] = (path, body) => call(body ? 'POST' : 'GET', `/session/${sessionId}${path}`, body);
  return {
    send,
    // After a frame, since WebKit brings its animations up to date only when it draws one.
    evaluate: (script) =>
      send('/execute/async', {
        script: `requestAnimationFrame(() => setTimeout(() => arguments[0]((() => { ${script} })())));`,
        args: [],
      }),
    async close(): Promise<void> {
      await call('DELETE', `/session/${sessionId}`);
      driver.kill();
      screen.kill();
    },
  };
}
