import { spawnSync } from 'node:child_process';

/** Runs `kings-corner` from its source. */
export function runCommand(args, input = '') {
  return spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...args], { input, encoding: 'utf8' });
}
