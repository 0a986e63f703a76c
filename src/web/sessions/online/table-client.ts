import type { TableSnapshot } from '../../../protocol/table.ts';
import { collectMatches, retireSeat } from '../../data/online/collect-matches.ts';
import { forgetTable, noteTable } from '../../data/online/known-tables.ts';
import { adoptRoom } from '../../data/online/my-rooms.ts';
import { keyTo, saveKey } from '../../data/online/my-tables.ts';
import { changeUnsent, unsentAt } from '../../data/online/unsent.ts';
import { type Observable, observable } from '../../shared/state/observable.ts';
import type { TableSession } from '../table-session/session.ts';
import { withoutRepeats } from './channel.ts';
import { type Connection, openConnection } from './connection.ts';
import { type FinishedDeals, followFinishedDeals } from './finished-deals.ts';
import { createOnlineSession } from './online-session.ts';
import { createOutbox, type Outbox } from './outbox.ts';
import { followPresence, type Presence } from './presence.ts';
import { createReactions, type Reactions } from './reactions.ts';
import type { Request } from './requests.ts';
import { followSeatRequest, type SeatRequester } from './seat-request.ts';
import type { Connect, Failure } from './transport.ts';
import { followUnseenPlay, type UnseenPlay } from './unseen-play.ts';

/** Something that has happened, and that the user should know. */
export type Notice = Failure | 'seat-lost' | 'claim-refused' | 'moves-refused';

/** All that the screens of one online table talk to. */
export interface TableClient {
  readonly connection: Connection;
  readonly outbox: Outbox;
  readonly presence: Presence;
  readonly unseen: UnseenPlay;
  /** Null until a match has been seen. */
  readonly session: Observable<TableSession | null>;
  readonly finished: Observable<FinishedDeals | null>;
  readonly reactions: Reactions;
  readonly notice: Observable<Notice | null>;
  readonly dismissNotice: () => void;
  /** Sends a request once, even if it is asked for again before the answer. A refusal becomes the notice. */
  readonly command: (request: Request) => Promise<boolean>;
  readonly seatRequest: SeatRequester;
  readonly close: () => void;
}

/** The refusal that a request gets when it has been carried out already, as after a double click. */
const ALREADY_DONE: Partial<Record<Request['type'], Failure>> = {
  start: 'already-started',
  rematch: 'not-over',
  reopen: 'not-started',
  'remove-seat': 'no-such-seat',
};

/** How many matches have left the table. The one that is on it is kept as it ends, with the players' faces. */
const matchesGone = ({ match, view }: TableSnapshot): number => (view ? match - 1 : match);

export function openTable(code: string, connect: Connect): TableClient {
  const firstKey = keyTo(code);
  const notice = observable<Notice | null>(firstKey && unsentAt(firstKey).wasRefused ? 'moves-refused' : null);
  const reactions = createReactions();
  const session = observable<TableSession | null>(null);
  const presence = followPresence();
  let previous: TableSnapshot | null = null;

  const connection = openConnection({
    code,
    connect,
    token: () => keyTo(code)?.token,
    isLooking: presence.get,
    onWrongToken(token): void {
      // A token that never had a seat is kept: the request for one may still be on its way.
      if (keyTo(code)?.match === null) return;
      retireSeat({ code, token });
      notice.set('seat-lost');
    },
    onReaction: reactions.show,
  });
  const finished = followFinishedDeals(connection);
  const outbox = createOutbox(code, connection, () => notice.set('moves-refused'));
  const unseen = followUnseenPlay(connection, presence);
  presence.onActivity(unseen.confirm);
  const seatRequest = followSeatRequest(code, connection, () => notice.set('claim-refused'));

  function noteSeat(before: TableSnapshot | null, table: TableSnapshot): void {
    const key = keyTo(code);
    if (key?.match === null) saveKey({ ...key, match: 0 });
    if (key && (!before || matchesGone(before) !== matchesGone(table))) void collectMatches(key, matchesGone(table));
  }

  function noteChanges(before: TableSnapshot, table: TableSnapshot): void {
    if (table.you !== null) {
      const hasMovedOn = before.view?.turn !== table.view?.turn && table.view?.turn === table.you;
      if (before.you === null || (hasMovedOn && notice.get() !== 'moves-refused')) notice.set(null);
    } else if (before.you !== null) connection.reopen();
    else if (before.claims.length === 0 && table.claims.length > 0) notice.set(null);
  }

  connection.subscribe(() => {
    const { table, isGone } = connection.get();
    const before = previous;
    if (isGone) {
      presence.stop();
      forgetTable(code);
    }
    if (!table || table === before) return;
    previous = table;
    noteTable(table);
    if (before?.room?.code !== table.room?.code) adoptRoom(table);
    presence.follow(table);
    if (table.you !== null) noteSeat(before, table);
    if (before) noteChanges(before, table);
    if (table.view && !session.get()) {
      session.set(createOnlineSession({ connection, finished, outbox }, table, table.view));
    }
  });

  // A new connection says so as it opens the table.
  presence.subscribe(() => connection.ask({ type: 'attention', looking: presence.get() }));

  function dismissNotice(): void {
    const key = keyTo(code);
    if (key && unsentAt(key).wasRefused) changeUnsent(key, { wasRefused: false });
    notice.set(null);
  }

  // Whoever plays on has seen the notice.
  outbox.subscribe(() => outbox.get().moves.length > 0 && notice.get() && dismissNotice());

  async function send(request: Request): Promise<boolean> {
    const outcome = await connection.ask(request);
    const isDone = outcome.ok || ALREADY_DONE[request.type] === outcome.error.code;
    if (isDone) dismissNotice();
    // The connection itself tells of a lost connection, and of its return.
    else if (outcome.error.code !== 'offline') notice.set(outcome.error.code);
    return isDone;
  }

  function close(): void {
    presence.stop();
    connection.close();
  }

  return {
    connection,
    outbox,
    presence,
    unseen,
    seatRequest,
    close,
    session,
    finished,
    reactions,
    notice,
    dismissNotice,
    command: withoutRepeats(send),
  };
}
