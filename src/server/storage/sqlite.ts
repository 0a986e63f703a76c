import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Driver, Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { Database } from './schema.ts';
import { type Libsql, SqliteConnection } from './sqlite-connection.ts';

export const DATABASE_FILE = 'tables.db';

const PRAGMAS = [
  'busy_timeout = 1000',
  'journal_mode = wal',
  'synchronous = full',
  'foreign_keys = on',
  // Every move waits during a checkpoint, so many short ones are better than a few long ones.
  'wal_autocheckpoint = 200',
  // At most 32 MB: room for the rows of some 7,000 tables, which every move would otherwise read back from the file.
  'cache_size = -32000',
];

type LibsqlClass = new (file: string, options: object) => Libsql;

/** Loaded only when it is needed, since it is native code that some computers have no build of. */
export async function loadLibsql(): Promise<LibsqlClass> {
  try {
    return (await import('libsql/promise')).default as unknown as LibsqlClass;
  } catch (error) {
    const [cause] = (error as Error).message.split('\n');
    const computer = `${process.platform} ${process.arch}`;
    throw new Error(`SQLite does not load on ${computer} (${cause}); set DATABASE_URL to use PostgreSQL instead`);
  }
}

/** Lends the one connection in the order of asking. Kysely's own driver wakes every waiter each time it is free. */
function driverFor(file: string): Driver {
  let connection: SqliteConnection;
  let lastLoan = Promise.resolve();
  let endLoan = (): void => {};

  async function acquireConnection(): Promise<SqliteConnection> {
    const earlier = lastLoan;
    let end = endLoan;
    lastLoan = new Promise((resolve) => {
      end = resolve;
    });
    await earlier;
    endLoan = end;
    return connection;
  }

  return {
    async init() {
      const db = new (await loadLibsql())(file, {});
      await db.exec(PRAGMAS.map((pragma) => `pragma ${pragma}`).join('; '));
      connection = new SqliteConnection(db);
    },
    acquireConnection,
    releaseConnection: async () => endLoan(),
    beginTransaction: () => connection.begin(),
    commitTransaction: () => connection.commit(),
    rollbackTransaction: () => connection.rollBack(),
    async destroy() {
      await acquireConnection();
      await connection.close().finally(endLoan);
    },
  };
}

export function openSqlite(folder: string): Database {
  // The file holds every hand, so it is for this user's eyes only.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return new Kysely({
    dialect: {
      createDriver: () => driverFor(join(folder, DATABASE_FILE)),
      createAdapter: () => new SqliteAdapter(),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
}
