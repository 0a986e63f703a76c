import { OPTIONS } from '../../rules/options.ts';
import { matchWinners } from '../../rules/scoring.ts';
import type { Deal } from '../../rules/state.ts';
import { positionOf } from './position.ts';
import { playersAt, type Table } from './state.ts';
import { withDealCounted, withMatchCounted } from './tally.ts';

function withLastResult(table: Table, of: 'deal' | 'match', seats: readonly number[]): Table {
  const players = playersAt(table);
  const winners = seats.map((seat) => players[seat].name);
  return { ...table, lastResult: { position: positionOf(table), of, winners } };
}

function withMatchOver(table: Table, deal: Deal): Table {
  return withLastResult(withMatchCounted({ ...table, deal }, deal.winners), 'match', deal.winners);
}

/** Whether the rules can name this deal as a match's last. */
export function canBeLast(deal: Deal): boolean {
  return deal.number <= OPTIONS.deals.max;
}

/** Makes a finished deal the last. Its rules then say so, which keeps the match's record a true and finished one. */
export function withMatchCutShort(table: Table, finished: Deal): Table {
  if (!finished.result) throw new RangeError('Only a finished deal can end a match');
  const rules = { ...finished.rules, deals: finished.number };
  const winners = matchWinners(rules, finished.result, finished.number);
  return withMatchOver({ ...table, endedEarly: true }, { ...finished, rules, winners, phase: 'match-over' });
}

/** A match has the same number of players throughout, so one more seat at the next deal means a new match. */
export function withRoomForLatecomers(table: Table): Table {
  const { deal, latecomers } = table;
  const isAwaited = latecomers.some(({ seatId, when }) => seatId === null && when === 'next-deal');
  return isAwaited && deal?.phase === 'deal-over' && canBeLast(deal) ? withMatchCutShort(table, deal) : table;
}

/** The deal to put in the archive, if a change to a table has finished one or made it the last of its match. */
export function dealFinishedBy(before: Table, { deal }: Table): Deal | null {
  return deal?.result && deal.phase !== before.deal?.phase ? deal : null;
}

/** Notes the result, if the move that was just made has brought one. */
export function withResultNoted(table: Table): Table {
  const { deal } = table;
  if (!deal?.result) return table;
  const counted = withDealCounted(table, deal.result.winners);
  if (deal.phase === 'match-over') return withMatchOver(counted, deal);
  return withRoomForLatecomers(withLastResult(counted, 'deal', deal.result.winners));
}
