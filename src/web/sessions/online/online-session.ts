import type { Request } from '../../../protocol/requests.ts';
import type { SeatInfo, TableSnapshot } from '../../../protocol/table.ts';
import { randomId } from '../../../random/secure.ts';
import { scoreSheet } from '../../../record/match.ts';
import { printMove } from '../../../record/notation.ts';
import type { Player } from '../../../record/players.ts';
import type { DealResult } from '../../../rules/scoring.ts';
import { isMyTurn, type SeatView } from '../../../rules/view.ts';
import { type Observable, observable } from '../../shared/state/observable.ts';
import type { TableSession, TableState } from '../table-session/session.ts';
import type { Connection } from './connection.ts';
import type { FinishedDeals } from './finished-deals.ts';
import { type Action, previewActions, type Trail } from './preview.ts';

/** An action that the server has not yet answered. Its id and version are the same each time that it is sent. */
interface Pending {
  readonly action: Action;
  readonly id: string;
  readonly version: number;
}

export interface SessionOptions {
  readonly connection: Pick<Connection, 'get' | 'subscribe' | 'deliver'>;
  readonly finished: Observable<FinishedDeals | null>;
  /** Called when moves that were already shown have been refused, and are taken back. */
  readonly onRefused: () => void;
}

function playerIn(seat: SeatInfo): Player {
  return { name: seat.kind === 'open' ? '' : seat.name, bot: seat.kind === 'bot' ? seat.level : null };
}

function requestFor({ action, id, version }: Pending): Request {
  return action.kind === 'undo'
    ? { type: 'undo', id, version }
    : { type: 'move', id, version, move: printMove(action) };
}

function sheetOf(table: TableSnapshot, view: SeatView, finished: FinishedDeals | null): DealResult[] {
  const known = finished?.number === table.match ? scoreSheet(finished.match) : [];
  return view.result && known.length === view.number - 1 ? [...known, view.result] : known;
}

/** The game at an online table: the server's latest view, with this seat's unanswered moves laid over it. */
export function createOnlineSession(options: SessionOptions, first: TableSnapshot, firstView: SeatView): TableSession {
  const { connection, finished, onRefused } = options;
  const trail: Trail = new Map();
  let table = first;
  let confirmed = firstView;
  let queue: readonly Pending[] = [];
  let takesActions = true;

  function compose(shown: SeatView | null): TableState {
    if (!isMyTurn(confirmed)) trail.clear();
    // One from an earlier version is either in the view already, or has been overtaken.
    const ahead = queue.filter(({ version }) => version >= table.version).map(({ action }) => action);
    const { view, isWhole } = previewActions(confirmed, ahead, trail);
    takesActions = isWhole;
    return {
      players: table.seats.map(playerIn),
      // A confirmation or someone's coming and going must not disturb a hint or a card in flight.
      view: shown && JSON.stringify(shown) === JSON.stringify(view) ? shown : view,
      sheet: sheetOf(table, confirmed, finished.get()),
    };
  }

  const state = observable(compose(null));
  const publish = (): void => state.set(compose(state.get().view));

  /** One at a time, since a move made on top of a refused one must not be sent. */
  async function flush(): Promise<void> {
    while (queue.length > 0) {
      const outcome = await connection.deliver(requestFor(queue[0]));
      queue = outcome.ok ? queue.slice(1) : [];
      publish();
      if (!outcome.ok) onRefused();
    }
  }

  function act(action: Action): void {
    if (!takesActions || !isMyTurn(state.get().view)) return;
    const version = Math.max(table.version, (queue.at(-1)?.version ?? -1) + 1);
    queue = [...queue, { action, id: randomId(), version }];
    publish();
    if (queue.length === 1) void flush();
  }

  connection.subscribe(() => {
    const latest = connection.get().table;
    if (!latest?.view || latest === table) return;
    table = latest;
    confirmed = latest.view;
    publish();
  });
  finished.subscribe(publish);

  return { get: state.get, subscribe: state.subscribe, send: act, undo: () => act({ kind: 'undo' }) };
}
