import type { Request } from '../../../protocol/requests.ts';
import type { Reaction, TableSnapshot } from '../../../protocol/table.ts';
import { forgetToken, keyTo, saveKey } from '../../data/online/my-tables.ts';
import { type Observable, observable } from '../../shared/state/observable.ts';
import type { TableSession } from '../table-session/session.ts';
import { type Connection, openConnection } from './connection.ts';
import { type FinishedDeals, fetchMissedMatch, followFinishedDeals } from './finished-deals.ts';
import { createOnlineSession } from './online-session.ts';
import type { Connect, Trouble } from './wire.ts';

/** Something that has happened, and that the user should know. */
export type Notice = Trouble | 'seat-lost' | 'claim-refused' | 'moves-refused';

export interface ShownReaction {
  readonly seatId: number;
  readonly reaction: Reaction;
}

/** All that the screens of one online table talk to. */
export interface TableClient {
  readonly connection: Connection;
  /** Null until a match has been seen. */
  readonly session: Observable<TableSession | null>;
  readonly finished: Observable<FinishedDeals | null>;
  /** The latest of each seat, for a few seconds. */
  readonly reactions: Observable<readonly ShownReaction[]>;
  readonly notice: Observable<Notice | null>;
  readonly dismissNotice: () => void;
  /** Sends a request once. A refusal becomes the notice. */
  readonly command: (request: Request) => Promise<boolean>;
}

const REACTION_MS = 4000;

export function openTable(code: string, connect: Connect): TableClient {
  const notice = observable<Notice | null>(null);
  const reactions = observable<readonly ShownReaction[]>([]);
  const session = observable<TableSession | null>(null);
  let previous: TableSnapshot | null = null;

  const connection = openConnection({
    code,
    connect,
    token: () => keyTo(code)?.token,
    onWrongToken(token): void {
      // A token that never had a seat is kept: the request for one may still be on its way.
      if (keyTo(code)?.match === null) return;
      forgetToken(token);
      notice.set('seat-lost');
    },
    onReaction(shown): void {
      reactions.set([...reactions.get().filter(({ seatId }) => seatId !== shown.seatId), shown]);
      setTimeout(() => reactions.set(reactions.get().filter((other) => other !== shown)), REACTION_MS);
    },
  });
  const finished = followFinishedDeals(connection);

  function noteSeat(table: TableSnapshot): void {
    const key = keyTo(code);
    const match = table.view ? table.match : 0;
    if (!key || key.match === match) return;
    if (key.match) void fetchMissedMatch(connection, table, key.match);
    saveKey({ ...key, match });
  }

  function noteChanges(before: TableSnapshot, table: TableSnapshot): void {
    if (table.you !== null) {
      const hasMovedOn = before.view?.turn !== table.view?.turn && table.view?.turn === table.you;
      if (before.you === null || hasMovedOn) notice.set(null);
    } else if (before.you !== null) connection.reopen();
    else if (before.claims.length > 0 && table.claims.length === 0) notice.set('claim-refused');
    else if (before.claims.length === 0 && table.claims.length > 0) notice.set(null);
  }

  connection.subscribe(() => {
    const { table } = connection.get();
    const before = previous;
    if (!table || table === before) return;
    previous = table;
    if (table.you !== null) noteSeat(table);
    if (before) noteChanges(before, table);
    if (table.view && !session.get()) {
      const onRefused = (): void => notice.set('moves-refused');
      session.set(createOnlineSession({ connection, finished, onRefused }, table, table.view));
    }
  });

  async function command(request: Request): Promise<boolean> {
    const outcome = await connection.ask(request);
    // The connection itself tells of a lost connection, and of its return.
    if (outcome.ok || outcome.error.code !== 'offline') notice.set(outcome.ok ? null : outcome.error.code);
    return outcome.ok;
  }

  return { connection, session, finished, reactions, notice, dismissNotice: () => notice.set(null), command };
}
