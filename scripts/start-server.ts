import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** The checkout's own build, unless the install check names an installed copy. */
const BUILT_COMMAND =
  process.env.KINGS_CORNER_COMMAND ?? fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

export interface RunningServer {
  readonly url: string;
  readonly stop: () => Promise<void>;
}

/** Runs `kings-corner serve` on a free loopback port, with a data folder of its own. */
export async function startServer(flags: readonly string[] = []): Promise<RunningServer> {
  const data = mkdtempSync(join(tmpdir(), 'kings-corner-'));
  const { DATABASE_URL: _database, HOST: _host, ...env } = process.env;
  const args = [BUILT_COMMAND, 'serve', '--port', '0', '--data', data, ...flags];
  const server = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(server, 'exit');
  let complaints = '';
  server.stderr.on('data', (chunk) => {
    complaints += chunk;
  });

  const url = await new Promise<string>((resolve, reject) => {
    createInterface({ input: server.stdout }).on('line', (line) => {
      const address = /http:\/\/\S+$/.exec(line)?.[0];
      if (address) resolve(new URL(address).href);
    });
    exited.then(() => reject(new Error(`The server stopped before it was ready:\n${complaints}`)), reject);
  });

  async function stop(): Promise<void> {
    server.kill();
    await exited;
    rmSync(data, { recursive: true, force: true });
  }
  return { url, stop };
}
