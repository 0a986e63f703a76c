import type { TableSnapshot } from '../../../protocol/table.ts';
import type { Match } from '../../../record/match.ts';
import { parseRecord } from '../../../record/read.ts';
import { keepOnlineMatch } from '../../data/matches/online-matches.ts';
import { type Observable, observable } from '../../shared/state/observable.ts';
import type { Connection } from './connection.ts';

/** The finished deals of one of a table's matches, with every card. */
export interface FinishedDeals {
  /** Which match of the table it is. */
  readonly number: number;
  readonly match: Match;
}

export function historyId(code: string, number: number): string {
  return `online-${code}-${number}`;
}

async function fetchMatch(connection: Connection, number: number): Promise<Match | null> {
  const outcome = await connection.deliver({ type: 'record', match: number });
  const record = outcome.ok ? parseRecord(outcome.value.record ?? '') : null;
  return record?.ok ? record.value : null;
}

function keepInHistory(code: string, number: number, match: Match, seat: number): void {
  // A latecomer may get a bot's seat for the rematch, while the bot's result is still on the table.
  const isOwn = match.players[seat]?.bot === null;
  if (match.deal.phase === 'match-over' && isOwn) void keepOnlineMatch(historyId(code, number), match, seat);
}

/** For a match that ended, and was cleared from the table, while its player was away. */
export async function fetchMissedMatch(connection: Connection, table: TableSnapshot, number: number): Promise<void> {
  const match = await fetchMatch(connection, number);
  // The seats may have been moved since.
  const me = table.seats[table.you ?? -1];
  const seat = match?.players.findIndex(({ name }) => me?.kind === 'person' && me.name === name) ?? -1;
  if (match && seat >= 0) keepInHistory(table.code, number, match, seat);
}

/** Fetches the record each time that a deal ends, since a snapshot holds only the current one. */
export function followFinishedDeals(connection: Connection): Observable<FinishedDeals | null> {
  const finished = observable<FinishedDeals | null>(null);
  let askedFor = '';
  connection.subscribe(async () => {
    const { table } = connection.get();
    const count = table?.view ? table.view.number - (table.view.result ? 0 : 1) : 0;
    const wanted = `${table?.match} ${count} ${table?.you}`;
    if (!table || count === 0 || wanted === askedFor) return;
    askedFor = wanted;
    const match = await fetchMatch(connection, table.match);
    if (!match) return;
    if (table.you !== null) keepInHistory(table.code, table.match, match, table.you);
    if (askedFor === wanted) finished.set({ number: table.match, match });
  });
  return finished;
}
