import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { COMMAND } from '../../cli/testing/command.ts';
import { secureRandom } from '../../random/secure.ts';
import { seedShuffles } from '../../random/testing/seed-shuffles.js';
import { type ServerOptions, startServer } from '../server.ts';
import type { StorageOptions } from '../storage/store.ts';
import { eventually } from './client.ts';
import { temporaryFolder } from './databases.ts';

const UNLIMITED = { points: 1e9, duration: 1 };

/** A server in this process, with quick bots and no rate limit, that stops with the test. */
export async function serve(options: Partial<ServerOptions> = {}): Promise<{ url: string; close(): Promise<void> }> {
  const server = await startServer({
    port: 0,
    host: '127.0.0.1',
    data: temporaryFolder(),
    expireDays: 30,
    logLevel: 'silent',
    ...options,
    timing: { botPause: 0, sweep: 100, ...options.timing },
    limits: { requestsPerConnection: UNLIMITED, requestsPerAddress: UNLIMITED, ...options.limits },
  });
  let closed: Promise<void> | undefined;
  const close = (): Promise<void> => (closed ??= server.close());
  onTestFinished(close);
  return { url: server.addresses.local, close };
}

/** `kings-corner` in a process of its own, which ends with the test at the latest. */
export class Program {
  readonly child: ChildProcess;
  readonly exited: Promise<number | null>;
  stdout = '';
  stderr = '';

  constructor(args: string[], variables: Record<string, string> = {}) {
    const env = { PATH: process.env.PATH, ...variables };
    // Its seed follows from the test's.
    const seeding = `data:text/javascript,${encodeURIComponent(`(${seedShuffles})(${secureRandom(2 ** 32)})`)}`;
    this.child = spawn(process.execPath, ['--import', seeding, ...COMMAND, ...args], { env });
    this.child.stdout?.on('data', (text) => (this.stdout += text));
    this.child.stderr?.on('data', (text) => (this.stderr += text));
    this.exited = once(this.child, 'close').then(([status]) => status);
    onTestFinished(async () => void (await this.stop('SIGKILL')));
  }

  static serving({ data, databaseUrl = '' }: StorageOptions, port = '0'): Program {
    return new Program(['serve', '--port', port, '--data', data, '--bot-pause', '0'], { DATABASE_URL: databaseUrl });
  }

  /** The address that it prints when it is ready. */
  async url(): Promise<string> {
    await eventually(() => this.stdout.includes('\n') || this.child.exitCode !== null);
    const url = /http:\S+/.exec(this.stdout)?.[0];
    if (!url) throw new Error(`The server did not start: ${this.stderr}`);
    return url;
  }

  stop(signal: NodeJS.Signals): Promise<number | null> {
    this.child.kill(signal);
    return this.exited;
  }
}
