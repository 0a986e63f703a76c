import type { Database } from './schema.ts';

/** Values that all the processes on one database must agree on. */
export class Secrets {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The stored value. If there is none one is made, and of processes that do so at once, the first counts for all. */
  async getOrMake(name: string, make: () => string, expiresAt: number | null = null): Promise<string> {
    const stored = this.#db.selectFrom('kc_secrets').select('value').where('name', '=', name);
    const row = await stored.executeTakeFirst();
    if (row) return row.value;
    await this.#db.deleteFrom('kc_secrets').where('expires_at', '<', Date.now()).execute();
    const insert = this.#db.insertInto('kc_secrets').values({ name, value: make(), expires_at: expiresAt });
    await insert.onConflict((conflict) => conflict.doNothing()).execute();
    return (await stored.executeTakeFirstOrThrow()).value;
  }
}
