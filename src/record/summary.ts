import type { Piles } from '../rules/piles.ts';
import type { Deal, Phase } from '../rules/state.ts';
import { legalMoves, viewOf } from '../rules/view.ts';
import { printMove } from './notation.ts';

/** Where a record ends, as `replay --json` prints it: seats count from 1. */
export interface Summary {
  readonly deal: number;
  readonly phase: Phase;
  readonly turn: number | null;
  readonly hands: Deal['hands'];
  readonly piles: Piles;
  readonly stock: number;
  readonly legal: readonly string[];
  readonly scores: readonly number[];
  readonly pot: number;
  readonly dealWinners: readonly number[];
  readonly winners: readonly number[];
}

export function summarize(deal: Deal): Summary {
  return {
    deal: deal.number,
    phase: deal.phase,
    turn: deal.turn === null ? null : deal.turn + 1,
    hands: deal.hands,
    piles: deal.piles,
    stock: deal.stock.length,
    legal: legalMoves(viewOf(deal, deal.turn)).map(printMove),
    scores: deal.scores,
    pot: deal.pot,
    dealWinners: (deal.result?.winners ?? []).map((seat) => seat + 1),
    winners: deal.winners.map((seat) => seat + 1),
  };
}
