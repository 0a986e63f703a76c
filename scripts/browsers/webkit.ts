import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from '../free-port.ts';
import { type Browser, until } from './browser.ts';

/** Its toolbar takes some of this. */
const WINDOW = { width: 420, height: 760 };

async function started(child: ChildProcess): Promise<ChildProcess> {
  await once(child, 'spawn').catch(() => {
    throw new Error(`${child.spawnfile} is missing. On Debian: sudo apt-get install webkit2gtk-driver xvfb`);
  });
  return child;
}

/** Opens WebKitGTK, the engine of Safari, on a virtual screen. Playwright cannot drive this build of it. */
export async function openWebKit(): Promise<Browser> {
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
  const send = <Value>(path: string, body?: object): Promise<Value> =>
    call(body ? 'POST' : 'GET', `/session/${sessionId}${path}`, body);
  await send('/window/rect', WINDOW);
  return {
    open: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    // After a frame, since WebKit brings its animations up to date only when it draws one.
    evaluate: (expression) =>
      send('/execute/async', {
        script: `requestAnimationFrame(() => setTimeout(() => arguments[0](${expression})));`,
        args: [],
      }),
    perform: (actions) => send('/actions', { actions }),
    screenshot: () => send('/screenshot'),
    async close(): Promise<void> {
      await call('DELETE', `/session/${sessionId}`);
      driver.kill();
      screen.kill();
    },
  };
}
