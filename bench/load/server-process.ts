import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const BUILT_PROGRAM = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** The built `kings-corner serve` on loopback, with its real limits. */
export class ServerProcess {
  readonly url: Promise<string>;
  readonly #child: ChildProcess;
  readonly #exited: Promise<unknown>;

  constructor(data: string, databaseUrl = '', profileFolder?: string) {
    const flags = ['--host', '127.0.0.1', '--port', '0', '--data', data, '--trust-proxy', 'loopback'];
    const profiling = profileFolder ? ['--cpu-prof', '--cpu-prof-dir', profileFolder] : [];
    const child = spawn(process.execPath, [...profiling, BUILT_PROGRAM, 'serve', ...flags], {
      env: { DATABASE_URL: databaseUrl, LOG_LEVEL: 'error' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.#child = child;
    // A refusal or a dropped connection ends the generator at once.
    process.once('exit', () => child.kill('SIGKILL'));
    this.#exited = once(child, 'exit');
    this.url = Promise.race([
      once(child.stdout, 'data').then(([text]) => /http:\S+/.exec(String(text))?.[0] ?? ''),
      this.#exited.then(() => Promise.reject(new Error('The server did not start; has "npm run build" been run?'))),
    ]);
  }

  get pid(): number {
    return this.#child.pid as number;
  }

  async stop(): Promise<void> {
    this.#child.kill('SIGTERM');
    await this.#exited;
  }
}
