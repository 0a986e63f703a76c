#!/usr/bin/env node
import { readdirSync, readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';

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

const folder = new URL('./commands/', import.meta.url);
for (const file of readdirSync(folder).filter((name) => /^[a-z-]+\.[jt]s$/.test(name))) {
  const command = (await import(new URL(file, folder).href)) as { register: (program: Command) => void };
  command.register(program);
}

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
