import type { RequestOf } from '../../../protocol/requests.ts';
import type { TableSnapshot } from '../../../protocol/table.ts';
import type { Connection } from './connection.ts';
import type { Outcome } from './transport.ts';

export type SeatRequest = RequestOf<'sit' | 'claim' | 'join'>;

/**
 * Gives the way to ask for a seat. The server drops a request with its connection, which a phone loses while its owner
 * rings the host, so it is made again on the next. `onRefused` is called if it ends in any other way but a seat.
 */
export function createSeatRequester(
  connection: Connection,
  onRefused: () => void,
): (request: SeatRequest) => Promise<Outcome> {
  let open: SeatRequest | null = null;
  let atLoss: TableSnapshot | null = null;

  async function ask(request: SeatRequest): Promise<Outcome> {
    open = null;
    const outcome = await connection.deliver(request);
    if (outcome.ok && outcome.value.table.you === null) open = request;
    atLoss = null;
    return outcome;
  }

  connection.subscribe(async () => {
    const { table, failure } = connection.get();
    if (!open || !table) return;
    if (failure) atLoss = table;
    if (table === atLoss) return;
    const request = open;
    const wasInterrupted = atLoss !== null;
    atLoss = null;
    if (table.you === null && (table.claims.length > 0 || table.latecomers.some(({ isYou }) => isYou))) return;
    open = null;
    if (table.you === null && !(wasInterrupted && (await ask(request)).ok)) onRefused();
  });
  return ask;
}
