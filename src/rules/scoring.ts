import { type HandCard, JOKER, KING, rankNumber } from './cards.ts';
import type { Rules } from './options.ts';

/** The running totals, by seat, and what lies in the pot. */
export interface Standing {
  readonly scores: readonly number[];
  readonly pot: number;
}

/** How a deal ended. Every list but `winners` is by seat. */
export interface DealResult {
  readonly ending: 'out' | 'impasse';
  readonly winners: readonly number[];
  readonly hands: readonly (readonly HandCard[])[];
  /** The value of each hand. */
  readonly penalties: readonly number[];
  /** Counters or chips paid into the pot for the cards held. */
  readonly paid: readonly number[];
  /** What each total went up by: the penalty or, with chips, a share of the pot. */
  readonly added: readonly number[];
  /** The totals after this deal. */
  readonly scores: readonly number[];
}

const KING_PENALTY = 10;
const JACK = 11;

function heldRank(card: HandCard): number {
  return card === JOKER ? KING : rankNumber(card);
}

/** What a card costs when it is left in the hand. */
export function cardValue(rules: Rules, card: HandCard): number {
  const rank = heldRank(card);
  if (rules['card-values'] !== 'none') return Number(rules['card-values'].split('/')[rank - 1]);
  if (rules.scoring === 'chips') return 1;
  if (rules.scoring === 'pips') return rank;
  if (rank === KING) return KING_PENALTY;
  if (rules.scoring === 'pips-king-10') return rank;
  return rules.scoring === 'courts' && rank >= JACK ? 2 : 1;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function handValue(rules: Rules, hand: readonly HandCard[]): number {
  return sum(hand.map((card) => cardValue(rules, card)));
}

/** With chips the highest total wins; otherwise the lowest. */
export function playsForChips(rules: Rules): boolean {
  return rules.scoring === 'chips';
}

/** Whether one deal is the whole game, so that no totals are kept. */
export function isSingleDeal(rules: Rules): boolean {
  return rules.target === 0 && rules.deals === 0;
}

export function hasPot(rules: Rules): boolean {
  return playsForChips(rules) || rules.pot > 0;
}

export function openingStanding(rules: Rules, players: number): Standing {
  return { scores: Array<number>(players).fill(0), pot: rules.pot * players };
}

/** What each player pays at each deal, and for a turn ended without a move. */
export function chipFee(rules: Rules): number {
  return playsForChips(rules) ? 1 : 0;
}

/** What a turn that ends after these moves pays into the pot. */
export function turnFee(rules: Rules, moves: readonly unknown[]): number {
  return moves.length === 0 ? chipFee(rules) : 0;
}

function owedToPot(rules: Rules, hand: readonly HandCard[]): number {
  if (playsForChips(rules)) return hand.length;
  if (rules.pot === 0) return 0;
  return hand.length + KING_PENALTY * hand.filter((card) => heldRank(card) === KING).length;
}

function seatsWith(values: readonly number[], wanted: number): number[] {
  return values.flatMap((value, seat) => (value === wanted ? [seat] : []));
}

/** Scores the hands that a deal ended with. */
export function settle(
  rules: Rules,
  standing: Standing,
  hands: DealResult['hands'],
): { readonly result: DealResult; readonly pot: number } {
  const penalties = hands.map((hand) => handValue(rules, hand));
  const winners = seatsWith(penalties, Math.min(...penalties));
  const paid = hands.map((hand, seat) => (winners.includes(seat) ? 0 : owedToPot(rules, hand)));
  const pot = standing.pot + sum(paid);
  const share = playsForChips(rules) ? Math.floor(pot / winners.length) : 0;
  const added = playsForChips(rules) ? hands.map((_, seat) => (winners.includes(seat) ? share : 0)) : penalties;
  const scores = standing.scores.map((score, seat) => score + added[seat]);
  const ending = hands.some((hand) => hand.length === 0) ? 'out' : 'impasse';
  return { result: { ending, winners, hands, penalties, paid, added, scores }, pot: pot - share * winners.length };
}

/** The seats that have won the match when deal `number` has this result; none if it goes on. */
export function matchWinners(rules: Rules, { scores, winners }: DealResult, number: number): readonly number[] {
  if (isSingleDeal(rules)) return winners;
  const reachedTarget = rules.target > 0 && Math.max(...scores) >= rules.target;
  const wasLastDeal = rules.deals > 0 && number >= rules.deals;
  if (!reachedTarget && !wasLastDeal) return [];
  return seatsWith(scores, playsForChips(rules) ? Math.max(...scores) : Math.min(...scores));
}

/**
 * Scores deal `number` from the hands that it ended with alone, as for a game with real cards. With chips, it adds the
 * stakes of the deal, and a chip for each of the `passes`: the turns that were ended without a move.
 */
export function scoreDeal(
  rules: Rules,
  number: number,
  before: Standing,
  hands: DealResult['hands'],
  passes = 0,
): Standing & { readonly result: DealResult; readonly winners: readonly number[] } {
  const fees = (hands.length + passes) * chipFee(rules);
  const { result, pot } = settle(rules, { scores: before.scores, pot: before.pot + fees }, hands);
  return { scores: result.scores, pot, result, winners: matchWinners(rules, result, number) };
}
