import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import type { Database } from './schema.ts';

export const DATABASE_FILE = 'tables.db';

const PRAGMAS = 'pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on';
/** Every move waits during a checkpoint, so many short ones are better than a few long ones. */
const CHECKPOINT_PAGES = 200;
const BUSY_TIMEOUT_MS = 1000;
const KEPT_STATEMENTS = 64;

/** libsql aborts the whole process on a value of any other type. */
function checked(values: readonly unknown[]): unknown[] {
  if (values.every((value) => value === null || typeof value === 'string' || Number.isFinite(value))) {
    return [...values];
  }
  throw new TypeError('SQLite takes only text, finite numbers and null');
}

/** Stands between Kysely and libsql, to keep statements prepared and to get round the driver's faults. */
class GuardedConnection implements SqliteDatabase {
  readonly #db: Libsql.Database;
  readonly #statements = new Map<string, SqliteStatement>();

  constructor(file: string) {
    this.#db = new Libsql(file);
    this.#db.exec(
      `pragma busy_timeout = ${BUSY_TIMEOUT_MS}; ${PRAGMAS}; pragma wal_autocheckpoint = ${CHECKPOINT_PAGES}`,
    );
  }

  get inTransaction(): boolean {
    return this.#db.inTransaction;
  }

  prepare(sql: string): SqliteStatement {
    const statement = this.#statements.get(sql) ?? this.#compile(sql);
    this.#statements.delete(sql);
    this.#statements.set(sql, statement);
    const [oldest] = this.#statements.keys();
    if (this.#statements.size > KEPT_STATEMENTS) this.#statements.delete(oldest);
    return statement;
  }

  close(): void {
    // The driver closes the file only once its statements are collected, so the log is folded in here.
    this.#db.exec('pragma wal_checkpoint(truncate)');
    this.#db.close();
  }

  #compile(sql: string): SqliteStatement {
    const statement = this.#db.prepare(sql);
    const { reader } = statement as unknown as SqliteStatement;
    const all = (values: readonly unknown[]): unknown[] => statement.all(checked(values));
    const run: SqliteStatement['run'] = (values) => {
      if (/^(begin|commit|rollback)$/.test(sql)) return this.#control(sql);
      if (this.inTransaction) return statement.run(checked(values));
      this.#control('begin');
      try {
        const result = statement.run(checked(values));
        this.#control('commit');
        return result;
      } finally {
        this.#control('rollback');
      }
    };
    return { reader, all, run, iterate: (values) => all(values).values() };
  }

  /**
   * A prepared statement that meets SQLITE_BUSY is left running and makes every later commit fail. So each write
   * first takes the lock with `exec`, which cleans up after itself.
   */
  #control(sql: string): ReturnType<SqliteStatement['run']> {
    if (sql === 'begin') this.#db.exec('begin immediate');
    // After a full disk SQLite has rolled back by itself.
    else if (sql === 'commit' || this.inTransaction) this.#db.exec(sql);
    return { changes: 0, lastInsertRowid: 0 };
  }
}

export function openSqlite(folder: string): Database {
  // The file holds every hand, so it is for this user's eyes only.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return new Kysely({ dialect: new SqliteDialect({ database: new GuardedConnection(join(folder, DATABASE_FILE)) }) });
}
