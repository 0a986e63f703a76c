import { type Kysely, type Migration, Migrator, sql } from 'kysely';

export interface Schema {
  kc_tables: {
    code: string;
    /** The key of the table's maker, so that a repeated request makes no second table. */
    origin: string;
    revision: number;
    /** When the server next has something to do here. */
    due_at: number | null;
    updated_at: number;
    state: string;
  };
  /** Finished deals, written once. */
  kc_deals: { code: string; match_number: number; deal_number: number; state: string };
  kc_processes: { id: string; seen_at: number };
}

export type Database = Kysely<Schema>;
export type Engine = 'sqlite' | 'postgres';

export const ADAPTER_TABLE = 'kc_attachments';

/** Released migrations never change. Each step may run twice, since SQLite's run outside a transaction. */
function migrationsFor(engine: Engine): Record<string, Migration> {
  return {
    '001-tables': {
      async up(db: Kysely<unknown>): Promise<void> {
        await sql`create table if not exists kc_tables (
          code text primary key, origin text not null unique, revision integer not null,
          due_at bigint, updated_at bigint not null, state text not null)`.execute(db);
        await sql`create index if not exists kc_tables_due on kc_tables (due_at) where due_at is not null`.execute(db);
        await sql`create table if not exists kc_deals (
          code text not null references kc_tables (code) on delete cascade,
          match_number integer not null, deal_number integer not null, state text not null,
          primary key (code, match_number, deal_number))`.execute(db);
        await sql`create table if not exists kc_processes (id text primary key, seen_at bigint not null)`.execute(db);
        if (engine === 'sqlite') return;
        await sql`create table if not exists ${sql.table(ADAPTER_TABLE)} (
          id bigserial unique, created_at timestamptz default now(), payload bytea)`.execute(db);
      },
    },
  };
}

export async function migrate(db: Database, engine: Engine): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrationsFor(engine) },
    migrationTableName: 'kc_migrations',
    migrationLockTableName: 'kc_migration_lock',
  }).migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new Error('a newer release of kings-corner has used it, so this one needs an update');
  }
  if (error) throw error;
}
