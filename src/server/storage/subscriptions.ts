import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Subscribe } from '../../protocol/push.ts';
import type { News, NoticeChange } from '../table/notices.ts';
import type { Database, Schema } from './schema.ts';

const MAX_DEVICES = 5;

export interface SubscriptionId {
  readonly code: string;
  readonly key: string;
  readonly endpoint: string;
}

/** How to write to one browser. */
export interface Recipient extends Pick<Subscribe, 'language' | 'words'> {
  readonly keys: Subscribe['subscription']['keys'];
  /** The address at which it reached this server, which a push service may use to complain. */
  readonly contact: string;
}

export interface DueNotice extends SubscriptionId {
  readonly recipient: Recipient;
  readonly news: News;
  /** How often it has been tried before. */
  readonly attempts: number;
}

type Subscriptions = 'kc_subscriptions';
type Filter = (where: ExpressionBuilder<Schema, Subscriptions>) => Expression<SqlBool>;

function named({ code, key, endpoint }: SubscriptionId): Filter {
  return (where) => where.and({ code, seat_key: key, endpoint });
}

function isDue(now: number): Filter {
  return (where) => where.and([where('due_at', '<=', now), where('held_until', '<=', now)]);
}

/** Part of the transaction that stores the table, so that a notice is as sure as the move behind it. */
export async function queueNotice(db: Database, code: string, { key, notice }: NoticeChange): Promise<void> {
  await db
    .updateTable('kc_subscriptions')
    .set({ news: notice && JSON.stringify(notice.news), due_at: notice?.dueAt ?? null, attempts: 0 })
    .where((where) => where.and({ code, seat_key: key }))
    .execute();
}

/** Push subscriptions, each with the one notice that is waiting for it. */
export class SubscriptionStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Adds or renews one. A seat keeps its latest few. */
  async save(id: SubscriptionId, recipient: Recipient, now: number): Promise<void> {
    const seat = { code: id.code, seat_key: id.key };
    const renewal = { recipient: JSON.stringify(recipient), renewed_at: now };
    await this.#db
      .insertInto('kc_subscriptions')
      .values({ ...seat, endpoint: id.endpoint, ...renewal, news: null, due_at: null, held_until: 0, attempts: 0 })
      .onConflict((conflict) => conflict.columns(['code', 'seat_key', 'endpoint']).doUpdateSet(renewal))
      .execute();
    const latest = this.#db
      .selectFrom('kc_subscriptions')
      .select('endpoint')
      .where((where) => where.and(seat))
      .orderBy('renewed_at', 'desc')
      .limit(MAX_DEVICES);
    const ofSeat = this.#db.deleteFrom('kc_subscriptions').where((where) => where.and(seat));
    await ofSeat.where('endpoint', 'not in', latest).execute();
  }

  async remove(id: SubscriptionId): Promise<void> {
    await this.#db.deleteFrom('kc_subscriptions').where(named(id)).execute();
  }

  async expire(renewedBefore: number): Promise<void> {
    await this.#db.deleteFrom('kc_subscriptions').where('renewed_at', '<', renewedBefore).execute();
  }

  /** The notices that are due and that no process has leased, the oldest first. */
  async due(now: number, limit: number): Promise<DueNotice[]> {
    const due = this.#db.selectFrom('kc_subscriptions').selectAll().where(isDue(now)).orderBy('due_at').limit(limit);
    return (await due.execute()).flatMap(({ code, seat_key: key, endpoint, recipient, news, attempts }) =>
      news ? [{ code, key, endpoint, recipient: JSON.parse(recipient), news: JSON.parse(news), attempts }] : [],
    );
  }

  /** False if another process was quicker. Otherwise none, this one included, gets its subscription before `until`. */
  async lease(notice: DueNotice, now: number, until: number): Promise<boolean> {
    const { numUpdatedRows } = await this.#db
      .updateTable('kc_subscriptions')
      .set({ held_until: until, attempts: notice.attempts + 1 })
      .where(named(notice))
      .where(isDue(now))
      .where('news', '=', JSON.stringify(notice.news))
      .executeTakeFirst();
    return numUpdatedRows === 1n;
  }

  /** Holds back this subscription's notice, and any that replaces it. */
  async hold(id: SubscriptionId, until: number): Promise<void> {
    await this.#db.updateTable('kc_subscriptions').set({ held_until: until }).where(named(id)).execute();
  }

  /** Is done with a notice. A newer one that came in the meantime stays. */
  async settle(notice: DueNotice): Promise<void> {
    const own = this.#db.updateTable('kc_subscriptions').where(named(notice));
    await own.where('news', '=', JSON.stringify(notice.news)).set({ news: null, due_at: null }).execute();
    await this.hold(notice, 0);
  }
}
