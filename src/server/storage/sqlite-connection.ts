import type { CompiledQuery, DatabaseConnection, QueryResult } from 'kysely';

/** The part of libsql's promise API that is used here. Its own types are all `any`. */
export interface Libsql {
  readonly inTransaction: boolean;
  /** Runs in another thread. */
  exec(sql: string): Promise<void>;
  prepare(sql: string): Promise<Statement>;
  close(): void;
}

interface Statement {
  readonly reader: boolean;
  all(values: readonly unknown[]): Promise<unknown[]>;
  run(values: readonly unknown[]): { changes: number };
}

const KEPT_STATEMENTS = 64;

/** libsql aborts the whole process on a value of any other type. */
function isStorable(value: unknown): boolean {
  return value === null || typeof value === 'string' || Number.isFinite(value);
}

/**
 * Stands between Kysely and libsql. It keeps statements prepared, and leaves the waits for the lock and for the disk
 * to another thread, so that the server goes on working during a flush.
 */
export class SqliteConnection implements DatabaseConnection {
  readonly #db: Libsql;
  readonly #statements = new Map<string, Statement>();

  constructor(db: Libsql) {
    this.#db = db;
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const { sql, parameters } = query;
    if (!parameters.every(isStorable)) throw new TypeError('SQLite takes only text, finite numbers and null');
    const statement = this.#statements.get(sql) ?? (await this.#prepare(sql));
    if (statement.reader) return { rows: (await statement.all(parameters)) as Row[] };
    if (this.#db.inTransaction) return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    // A prepared statement that meets SQLITE_BUSY is left running and makes every later commit fail. So each write
    // first takes the lock with `exec`, which cleans up after itself.
    await this.begin();
    try {
      const result = await this.executeQuery<Row>(query);
      await this.commit();
      return result;
    } finally {
      await this.rollBack();
    }
  }

  streamQuery(): never {
    throw new Error('SQLite queries are not streamed');
  }

  begin(): Promise<void> {
    return this.#db.exec('begin immediate');
  }

  commit(): Promise<void> {
    return this.#db.exec('commit');
  }

  async rollBack(): Promise<void> {
    // After a full disk SQLite has rolled back by itself.
    if (this.#db.inTransaction) await this.#db.exec('rollback');
  }

  async close(): Promise<void> {
    // The driver closes the file only once its statements are collected, so the log is folded in here.
    await this.#db.exec('pragma wal_checkpoint(truncate)');
    this.#db.close();
  }

  async #prepare(sql: string): Promise<Statement> {
    const statement = await this.#db.prepare(sql);
    if (this.#statements.size === KEPT_STATEMENTS) this.#statements.clear();
    this.#statements.set(sql, statement);
    return statement;
  }
}
