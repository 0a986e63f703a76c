import { firstDeal, nextDeal } from '../rules/dealing.ts';
import type { Deck } from '../rules/deck.ts';
import type { Rules } from '../rules/options.ts';
import type { DealResult } from '../rules/scoring.ts';
import type { Deal } from '../rules/state.ts';
import type { Player } from './players.ts';

/** What a record holds: who plays, and every deal so far. */
export interface Match {
  readonly players: readonly Player[];
  /** The deals before the current one. */
  readonly earlier: readonly Deal[];
  readonly deal: Deal;
}

/** `leader` is the seat, from 0, that has the first turn. */
export function startMatch(players: readonly Player[], rules: Rules, deck: Deck, leader = 0): Match {
  return { players, earlier: [], deal: firstDeal(rules, players.length, deck, leader) };
}

/** Starts the next deal. Throws unless the current one's phase is `deal-over`. */
export function continueMatch(match: Match, deck: Deck): Match {
  return { ...match, earlier: [...match.earlier, match.deal], deal: nextDeal(match.deal, deck) };
}

export function dealsOf(match: Match): Deal[] {
  return [...match.earlier, match.deal];
}

/** The result of every finished deal, in order. */
export function scoreSheet(match: Match): DealResult[] {
  return dealsOf(match).flatMap((deal) => deal.result ?? []);
}
