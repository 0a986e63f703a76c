import { spawnSync } from 'node:child_process';
import { COMMAND } from './command.ts';

/** Runs `kings-corner`. */
export function runCommand(args, input = '') {
  return spawnSync(process.execPath, [...COMMAND, ...args], { input, encoding: 'utf8' });
}
