import type { PublicState } from '../../rules/state.ts';
import type { Table } from './state.ts';

// A position is a match, a deal and a count of turns, written as the digits of one number, so that later is greater.

/** More than a deal can have turns, or a match deals. */
const BASE = 10_000;
const AFTER_LAST_DEAL = BASE - 1;

export function positionAt(match: number, deal: number, turns: number): number {
  return (match * BASE + deal) * BASE + turns;
}

export function matchAt(position: number): number {
  return Math.floor(position / BASE ** 2);
}

/** The end of a match comes after all its deals, since the host may end it in the middle of one that then never counts. */
export function positionIn(match: number, deal: PublicState | null): number {
  return deal && deal.phase !== 'match-over'
    ? positionAt(match, deal.number, deal.turns.length)
    : positionAt(match, AFTER_LAST_DEAL, 0);
}

export function positionOf(table: Table): number {
  return positionIn(table.match, table.deal);
}
