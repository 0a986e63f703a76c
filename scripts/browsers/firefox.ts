import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { findOnPath } from '../find-browser.ts';
import { type Browser, TIMEOUT_MS, until } from './browser.ts';

const PHONE = { width: 360, height: 640 };

type Send = <Result>(method: string, params: object) => Promise<Result>;

async function connect(url: string): Promise<Send> {
  const socket = new WebSocket(url);
  await once(socket, 'open');
  const replies = new EventEmitter();
  socket.on('message', (bytes) => {
    const reply = JSON.parse(String(bytes));
    replies.emit(String(reply.id), reply);
  });
  let lastId = 0;
  return async (method, params) => {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    const [reply] = await once(replies, String(lastId), { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (reply.type === 'error') throw new Error(`${method}: ${reply.message}`);
    return reply.result;
  };
}

/** Opens the system's Firefox, over WebDriver BiDi. Playwright sends commands that the ESR release does not know. */
export async function openFirefox(): Promise<Browser> {
  const command = findOnPath(['firefox-esr', 'firefox']);
  if (!command) throw new Error('Firefox is missing. On Debian: sudo apt-get install firefox-esr');
  const profile = mkdtempSync(join(tmpdir(), 'kings-corner-firefox-'));
  const firefox = spawn(command, ['--headless', '--profile', profile, '--remote-debugging-port', '0', 'about:blank'], {
    env: { ...process.env, HOME: profile, LANG: 'en_US.UTF-8' },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(firefox, 'exit');
  process.once('exit', () => firefox.kill());
  let log = '';
  firefox.stderr.on('data', (text) => {
    log += text;
  });

  const address = await until('Firefox to listen', async () => /ws:\/\/\S+(?=\s)/.exec(log)?.[0] ?? null);
  const send = await connect(`${address}/session`);
  await send('session.new', { capabilities: {} });
  const { context } = await send<{ context: string }>('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: PHONE });

  return {
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    reload: () => send('browsingContext.reload', { context, wait: 'complete' }),
    async evaluate(expression) {
      const script = {
        expression: `JSON.stringify((${expression}) ?? null)`,
        target: { context },
        awaitPromise: false,
      };
      const outcome = await send<{ result?: { value: string } }>('script.evaluate', script);
      if (!outcome.result) throw new Error(`The page threw: ${JSON.stringify(outcome)}`);
      return JSON.parse(outcome.result.value);
    },
    perform: (actions) => send('input.performActions', { context, actions }),
    screenshot: async () => (await send<{ data: string }>('browsingContext.captureScreenshot', { context })).data,
    async close() {
      await send('browser.close', {});
      await exited;
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
