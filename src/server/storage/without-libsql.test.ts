import { expect, test } from 'vitest';
import { startedPair } from '../testing/client.ts';
import { freshStorage, NO_POSTGRES, temporaryFolder } from '../testing/databases.ts';
import { Program } from '../testing/servers.ts';

// With this set, libsql looks for a build that is not there, as it does on Windows on ARM.
const NO_BUILD = { LIBSQL_JS_DEV: '1' };

test('where SQLite has no build, the server says so and names the way out', async () => {
  const program = new Program(['--port', '0', '--data', temporaryFolder()], NO_BUILD);
  expect(await program.exited).toBe(1);
  expect(program.stderr).toMatch(/SQLite does not load on .* set DATABASE_URL/);
});

test('where SQLite has no build, postgres works', { skip: NO_POSTGRES }, async () => {
  const { databaseUrl } = await freshStorage('postgres');
  const { ann } = await startedPair(
    await new Program(['--port', '0'], { ...NO_BUILD, DATABASE_URL: databaseUrl }).url(),
  );
  expect(await ann.outcome(ann.nextMove('end'))).toBe('ok');
});
