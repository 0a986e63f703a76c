#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import * as arena from './commands/arena.ts';
import * as backup from './commands/backup.ts';
import * as bot from './commands/bot.ts';
import * as replay from './commands/replay.ts';
import * as review from './commands/review.ts';
import * as serve from './commands/serve.ts';

const WRONG_USAGE = 2;

const manifest = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')) as {
  version: string;
};

const program = new Command('kings-corner')
  .description('Kings in the Corner, the family card game. With no command, it serves the game.')
  .version(manifest.version)
  .showHelpAfterError('Add --help to see how it is used.')
  .addHelpText('after', '\nExample:\n  kings-corner serve --port 8080')
  .exitOverride();

for (const command of [serve, backup, replay, review, bot, arena]) command.register(program);

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else {
    console.error(`kings-corner: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  }
}
