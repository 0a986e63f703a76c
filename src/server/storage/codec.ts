import type { Match } from '../../record/match.ts';
import { parseMove, printMove } from '../../record/notation.ts';
import type { Player } from '../../record/players.ts';
import { parseRules, printRules } from '../../record/rules-text.ts';
import type { HandCard } from '../../rules/cards.ts';
import { dealCards } from '../../rules/dealing.ts';
import type { Move } from '../../rules/moves.ts';
import type { Rules } from '../../rules/options.ts';
import { applyMoves } from '../../rules/play.ts';
import type { Standing } from '../../rules/scoring.ts';
import { type Deal, movesOf } from '../../rules/state.ts';
import type { Table } from '../table/state.ts';

// Rules, decks and moves are stored in the notation of records, so the engine's own types are free to change.

const FORMAT = 1;

interface StoredDeal {
  readonly number: number;
  /** Absent when it is the first seat. */
  readonly firstLeader?: number;
  readonly before: Standing;
  readonly deck: string;
  readonly moves: string;
}

interface Stored {
  readonly format: number;
  readonly rules: string;
}

type StoredTable = Stored & Omit<Table, 'rules' | 'deal' | 'plan'> & { deal: StoredDeal | null; plan: string };
type StoredFinishedDeal = Stored & { players: Player[]; deal: StoredDeal };

function writeMoves(moves: readonly Move[]): string {
  return moves.map(printMove).join(' ');
}

function readMoves(text: string): Move[] {
  return (text === '' ? [] : text.split(' ')).map((word) => {
    const move = parseMove(word);
    if (!move) throw new Error('A stored move is damaged');
    return move;
  });
}

function writeDeal(deal: Deal): StoredDeal {
  const { number, firstLeader, before } = deal;
  const stored = { number, before, deck: deal.deck.join(' '), moves: writeMoves(movesOf(deal)) };
  return firstLeader === 0 ? stored : { ...stored, firstLeader };
}

function readDeal(rules: Rules, { number, firstLeader, before, deck, moves }: StoredDeal): Deal {
  return applyMoves(dealCards(rules, number, before, deck.split(' ') as HandCard[], firstLeader), readMoves(moves));
}

function read<Shape extends Stored>(text: string): Omit<Shape, keyof Stored> & { rules: Rules } {
  const { format, rules, ...rest } = JSON.parse(text) as Shape;
  if (format !== FORMAT) throw new Error(`A table is stored in format ${format}; this release reads format ${FORMAT}`);
  const parsed = parseRules(rules);
  if (!parsed.ok) throw new Error(`The stored rules are damaged: ${parsed.error.message}`);
  return { ...rest, rules: parsed.value };
}

export function encodeTable(table: Table): string {
  const deal = table.deal && writeDeal(table.deal);
  const rules = printRules(table.rules);
  return JSON.stringify({ format: FORMAT, ...table, rules, deal, plan: writeMoves(table.plan) } satisfies StoredTable);
}

export function decodeTable(text: string): Table {
  const stored = read<StoredTable>(text);
  return { ...stored, deal: stored.deal && readDeal(stored.rules, stored.deal), plan: readMoves(stored.plan) };
}

export function encodeFinishedDeal({ seats }: Table, deal: Deal): string {
  const players = seats.flatMap((seat) =>
    seat.kind === 'open' ? [] : { name: seat.name, bot: seat.kind === 'bot' ? seat.level : null },
  );
  const stored: StoredFinishedDeal = { format: FORMAT, rules: printRules(deal.rules), players, deal: writeDeal(deal) };
  return JSON.stringify(stored);
}

/** A match from its finished deals, in order, with the players of the last one; null if there is none. */
export function decodeMatch(texts: readonly string[]): Match | null {
  const stored = texts.map((text) => read<StoredFinishedDeal>(text));
  const earlier = stored.map(({ rules, deal }) => readDeal(rules, deal));
  const deal = earlier.pop();
  return deal ? { players: stored[stored.length - 1].players, earlier, deal } : null;
}
