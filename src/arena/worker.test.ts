import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** Starts an endless run. Its outside bot holds a pipe open until its worker, on its way out, ends it. */
async function startArena(script) {
  const folder = mkdtempSync(join(tmpdir(), 'arena-'));
  const pipe = join(folder, 'pipe');
  execFileSync('mkfifo', [pipe]);
  const bots = `casual,exec:exec 3>"${pipe}"; echo started >&3; ${script}; sleep 600`;
  const flags = ['--bots', bots, '--jobs', '1', '--games', '100000000', '--timeout-ms', '1000000'];
  const arena = spawn(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', 'arena', ...flags], { stdio: 'ignore' });
  onTestFinished(() => {
    arena.kill('SIGKILL');
    rmSync(folder, { recursive: true });
  });
  const held = createReadStream(pipe);
  const [arenaEnded, botEnded] = [once(arena, 'exit'), once(held, 'end')];
  await once(held, 'data');
  return { arena, arenaEnded, botEnded };
}

test('an arena that is killed leaves no worker and no outside bot', async () => {
  const { arena, botEnded } = await startArena('true');
  arena.kill('SIGKILL');
  await expect(botEnded).resolves.toEqual([]);
});

test('an outside bot that breaks the run is not left running', async () => {
  const { arenaEnded, botEnded } = await startArena('echo nonsense');
  expect(await arenaEnded).toEqual([1, null]);
  await expect(botEnded).resolves.toEqual([]);
});
