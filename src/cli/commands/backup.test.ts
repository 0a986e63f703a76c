import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { backUp } from '../../server/storage/backup.ts';
import { openStore, temporaryFolder } from '../../server/testing/databases.ts';
import { Program } from '../../server/testing/servers.ts';
import { lobbyOf } from '../../server/testing/tables.ts';

test('a backup taken during constant writes holds one moment, and opens as a data folder', async () => {
  const [data, restored] = [temporaryFolder(), temporaryFolder()];
  const store = await openStore({ data });
  const table = lobbyOf(['Ann', 'Bo']);
  const codes = Array.from({ length: 50 }, (_, n) => `T${n}`);
  await Promise.all(codes.map((code) => store.insert({ ...table, code, revision: 1 }, code)));
  let revision = 1;
  // Writes that are made together share a transaction, so at any moment all the tables have one revision.
  const writeAll = () => Promise.all(codes.map((code) => store.save({ ...table, code, revision }, null, null)));

  const program = new Program(['backup', join(restored, 'tables.db'), '--data', data]);
  for (revision++; program.child.exitCode === null; revision++) await writeAll().then(() => setImmediate());
  expect([await program.exited, program.stderr]).toEqual([0, '']);
  expect(readdirSync(restored)).toEqual(['tables.db']);
  expect(statSync(join(restored, 'tables.db')).mode & 0o077).toBe(0);

  const revisions = [...(await (await openStore({ data: restored })).revisions(codes)).values()];
  expect(revisions[0]).toBeGreaterThan(1);
  expect(revisions).toEqual(codes.map(() => revisions[0]));
});

test('a backup overwrites nothing, and one that fails leaves nothing', async () => {
  const [data, damaged, copies] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
  await openStore({ data });
  writeFileSync(join(damaged, 'tables.db'), 'A shopping list. '.repeat(100));
  const file = join(copies, "Abuela's tables.db");

  await expect(backUp(copies, file)).rejects.toThrow(`There is no tables.db in ${copies}`);
  await expect(backUp(damaged, file)).rejects.toThrow('not a database');
  await expect(backUp(data, join(copies, 'missing', 'copy.db'))).rejects.toThrow('its folder does not exist');
  expect(readdirSync(copies)).toEqual([]);

  await backUp(data, file);
  expect(readFileSync(file, 'latin1')).toMatch(/^SQLite format 3/);
  writeFileSync(file, '');
  await expect(backUp(data, file)).rejects.toThrow('already exists');
  expect(statSync(file).size).toBe(0);
});

test('with DATABASE_URL it points to pg_dump', async () => {
  const program = new Program(['backup', join(temporaryFolder(), 'copy.db')], { DATABASE_URL: 'postgres:///cards' });
  expect([await program.exited, program.stderr]).toEqual([1, expect.stringContaining('pg_dump')]);
});
