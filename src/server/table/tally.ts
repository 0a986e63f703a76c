import type { TallyRow } from '../../protocol/table.ts';
import { isSameName } from '../../record/names.ts';
import type { Player } from '../../record/players.ts';
import { playersAt, type Table } from './state.ts';

// The tally goes by name, so that it outlasts a new browser, or leaving and sitting down again.

const MAX_ROWS = 12;

type Counts = Omit<TallyRow, 'name' | 'isBot'>;

function isRowOf(row: TallyRow, { name, bot }: Player): boolean {
  return row.isBot === (bot !== null) && isSameName(row.name, name);
}

/** Those who are seated come first, so the rows that drop off the end are of people who left long ago. */
function counted(table: Table, count: (counts: Counts, seat: number) => Counts): Table {
  const players = playersAt(table);
  const seated = players.map((player, seat): TallyRow => {
    const counts = table.tally.find((row) => isRowOf(row, player)) ?? { matches: 0, wins: 0, dealWins: 0 };
    return { ...count(counts, seat), name: player.name, isBot: player.bot !== null };
  });
  const others = table.tally.filter((row) => !players.some((player) => isRowOf(row, player)));
  return { ...table, tally: [...seated, ...others].slice(0, MAX_ROWS) };
}

export function withDealCounted(table: Table, winners: readonly number[]): Table {
  return counted(table, (row, seat) => ({ ...row, dealWins: row.dealWins + Number(winners.includes(seat)) }));
}

export function withMatchCounted(table: Table, winners: readonly number[]): Table {
  return counted(table, (row, seat) => ({
    ...row,
    matches: row.matches + 1,
    wins: row.wins + Number(winners.includes(seat)),
  }));
}

/** A person's row follows them to a new name, unless they have played here under that one before. */
export function withRowRenamed(table: Table, from: string, to: string): Table {
  const rowOf = (name: string): TallyRow | undefined => table.tally.find((row) => isRowOf(row, { name, bot: null }));
  const own = rowOf(to) ?? rowOf(from);
  return { ...table, tally: table.tally.map((row) => (row === own ? { ...row, name: to } : row)) };
}
