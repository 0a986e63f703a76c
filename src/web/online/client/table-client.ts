import type { Request } from '../../../protocol/requests.ts';
import type { Reaction, TableSnapshot } from '../../../protocol/table.ts';
import type { TableSession } from '../../table/session.ts';
import { type Observable, observable } from '../../ui/observable.ts';
import { type FinishedDeals, fetchMissedMatch, followFinishedDeals } from './finished-deals.ts';
import { type Line, openLine } from './line.ts';
import { forgetToken, keyTo, saveKey } from './my-tables.ts';
import { createOnlineSession } from './online-session.ts';
import type { Dial, Trouble } from './wire.ts';

/** Something that has happened, and that the user should know. */
export type Notice = Trouble | 'seat-lost' | 'claim-refused' | 'moves-refused';

export interface ShownReaction {
  readonly seatId: number;
  readonly reaction: Reaction;
}

/** All that the screens of one online table talk to. */
export interface TableClient {
  readonly line: Line;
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

export function openTable(code: string, dial: Dial): TableClient {
  const notice = observable<Notice | null>(null);
  const reactions = observable<readonly ShownReaction[]>([]);
  const session = observable<TableSession | null>(null);
  let previous: TableSnapshot | null = null;

  const line = openLine({
    code,
    dial,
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
  const finished = followFinishedDeals(line);

  function noteSeat(table: TableSnapshot): void {
    const key = keyTo(code);
    const match = table.view ? table.match : 0;
    if (!key || key.match === match) return;
    if (key.match) void fetchMissedMatch(line, table, key.match);
    saveKey({ ...key, match });
  }

  function noteChanges(before: TableSnapshot, table: TableSnapshot): void {
    if (table.you !== null) {
      const hasMovedOn = before.view?.turn !== table.view?.turn && table.view?.turn === table.you;
      if (before.you === null || hasMovedOn) notice.set(null);
    } else if (before.you !== null) line.reopen();
    else if (before.claims.length > 0 && table.claims.length === 0) notice.set('claim-refused');
    else if (before.claims.length === 0 && table.claims.length > 0) notice.set(null);
  }

  line.subscribe(() => {
    const { table } = line.get();
    const before = previous;
    if (!table || table === before) return;
    previous = table;
    if (table.you !== null) noteSeat(table);
    if (before) noteChanges(before, table);
    if (table.view && !session.get()) {
      const onRefused = (): void => notice.set('moves-refused');
      session.set(createOnlineSession({ line, finished, onRefused }, table, table.view));
    }
  });

  async function command(request: Request): Promise<boolean> {
    const outcome = await line.ask(request);
    // The line itself tells of a lost connection, and of its return.
    if (outcome.ok || outcome.error.code !== 'offline') notice.set(outcome.ok ? null : outcome.error.code);
    return outcome.ok;
  }

  return { line, session, finished, reactions, notice, dismissNotice: () => notice.set(null), command };
}
