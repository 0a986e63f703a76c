import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import { wholeNumber } from '../src/cli/flags.ts';
import { type Crowd, measureCrowd } from './load/crowd.ts';
import { measureLongMatch } from './load/long-match.ts';

const MOST_TABLES = 8000;

function sizesFlag(text: string): number[] {
  return text
    .split(',')
    .map(wholeNumber(1, MOST_TABLES))
    .sort((one, other) => one - other);
}

function loopbackDatabaseFlag(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  // A query could name another host.
  if (url && ['127.0.0.1', 'localhost', '[::1]'].includes(url.hostname) && url.search === '') return text;
  throw new InvalidArgumentError('It takes a database on this computer, such as postgres://me@127.0.0.1/scratch.');
}

const flags = new Command('npm run bench:load --')
  .description('Load servers of its own, on loopback, with two-player tables that each move every two seconds')
  .option('--tables <sizes>', 'how many tables; several sizes are measured one after the other', sizesFlag, [1000])
  .option('--seconds <n>', 'how long each size is measured', wholeNumber(2, 600), 180)
  .option('--processes <n>', 'how many server processes', wholeNumber(1, 8), 1)
  .option('--postgres <url>', 'a scratch PostgreSQL database to use instead of SQLite', loopbackDatabaseFlag)
  .option('--profile <folder>', "write the servers' CPU profiles there, which slows them")
  .option('--long-match', 'instead, compare the cost of a move early and late in a match')
  .addHelpText('after', '\nExample:\n  npm run bench:load -- --tables 1000,2000 --seconds 20')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<Crowd & { longMatch?: boolean }>();

// Not in the system's temporary folder, which may be in memory, where a flush to disk costs nothing.
const data = mkdtempSync(join(fileURLToPath(new URL('../node_modules', import.meta.url)), '.load-'));
process.once('exit', () => rmSync(data, { recursive: true }));
await (flags.longMatch ? measureLongMatch(data) : measureCrowd(data, flags));
