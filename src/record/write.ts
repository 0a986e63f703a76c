import type { Move } from '../rules/moves.ts';
import type { Deal } from '../rules/state.ts';
import { dealsOf, type Match } from './match.ts';
import { printMove } from './notation.ts';
import { type Player, parseName } from './players.ts';
import { printRules } from './rules-text.ts';

export const FORMAT_VERSION = 1;
export const FORMAT_LINE = `format: kings-corner ${FORMAT_VERSION}`;

function seatLine({ name, bot }: Player): string {
  if (parseName(name) === null) throw new RangeError(`${JSON.stringify(name)} cannot be a name in a record`);
  return bot ? `bot: ${bot} ${name}` : `player: ${name}`;
}

function turnLine(seat: number, moves: readonly Move[]): string {
  return `${seat + 1}: ${moves.map(printMove).join(' ')}`;
}

function dealLines(deal: Deal): string[] {
  const lines = [`deck: ${deal.deck.join(' ')}`, ...deal.turns.map((turn) => turnLine(turn.seat, turn.moves))];
  if (deal.turn !== null && deal.moves.length > 0) lines.push(turnLine(deal.turn, deal.moves));
  return lines;
}

/** The match as a `.kic` record. It shows every card, also of a deal that is still going on. */
export function printRecord(match: Match): string {
  const head = [FORMAT_LINE, ...match.players.map(seatLine), `rules: ${printRules(match.deal.rules)}`];
  if (match.deal.firstLeader > 0) head.push(`leader: ${match.deal.firstLeader + 1}`);
  return `${[...head, ...dealsOf(match).flatMap(dealLines)].join('\n')}\n`;
}
