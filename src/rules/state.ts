import type { HandCard } from './cards.ts';
import type { Deck } from './deck.ts';
import type { Move } from './moves.ts';
import type { Rules } from './options.ts';
import type { Piles } from './piles.ts';
import type { DealResult, Standing } from './scoring.ts';

export type Phase = 'playing' | 'deal-over' | 'match-over';

/** A finished turn. Its moves close with `end`, unless it went out. */
export interface Turn {
  readonly seat: number;
  readonly moves: readonly Move[];
  /** How many cards the player drew. */
  readonly drew: number;
}

/** What everyone at the table can see. Seats count from 0. */
export interface PublicState extends Standing {
  readonly rules: Rules;
  /** Which deal of the match this is, from 1. */
  readonly number: number;
  readonly phase: Phase;
  /** The seat to move; null once the deal is over. */
  readonly turn: number | null;
  readonly piles: Piles;
  /** The table as it was dealt. */
  readonly opening: Piles;
  readonly turns: readonly Turn[];
  /** The moves so far of the turn that is going on. */
  readonly moves: readonly Move[];
  /** How many cards have been drawn in the turn that is going on. */
  readonly drew: number;
  /** How many turns have been played when complete piles become a new stock; null until they do. */
  readonly recycledAfter: number | null;
  readonly result: DealResult | null;
  /** Of the match; empty until it is over. */
  readonly winners: readonly number[];
}

/** The whole state of one deal, hidden cards included. It holds all that is needed of the deals before it. */
export interface Deal extends PublicState {
  readonly deck: Deck;
  /** The totals and the pot that this deal started from. */
  readonly before: Standing;
  readonly hands: readonly (readonly HandCard[])[];
  readonly stock: Deck;
  /** By seat, the cards of its latest draw. */
  readonly drawn: readonly (readonly HandCard[])[];
}

export function playerCount(state: Standing): number {
  return state.scores.length;
}

export function leaderOf(state: Pick<PublicState, 'number' | 'scores' | 'pot'>): number {
  return (state.number - 1) % playerCount(state);
}

export function dealerOf(state: PublicState): number {
  return (leaderOf(state) + playerCount(state) - 1) % playerCount(state);
}

function isIdle(turn: Turn): boolean {
  return turn.drew === 0 && turn.moves[0].kind === 'end';
}

/** How many of the latest turns in a row had neither a draw nor a move. */
export function idleTurns({ turns }: Pick<PublicState, 'turns'>): number {
  return turns.length - 1 - turns.findLastIndex((turn) => !isIdle(turn));
}

/** Every move of the deal so far, in order. */
export function movesOf(state: PublicState): Move[] {
  return [...state.turns.flatMap((turn) => turn.moves), ...state.moves];
}
