import type { RatedTurn } from '../bots/judge.ts';
import { logistic } from '../bots/value/network.ts';
import type { Player } from '../record/players.ts';
import { type PublicState, playerCount } from '../rules/state.ts';
import type { SeatView } from '../rules/view.ts';
import { CALIBRATION } from './calibration.generated.ts';

/** Whom a chance assumes in the other seats. The player is always assumed to play on as the expert would. */
export const OPPONENTS = ['casual', 'expert'] as const;
export type Opponents = (typeof OPPONENTS)[number];

/** What was measured for one kind of opponents at one size of table. */
export interface Fit {
  /** The expert's share of the deals. */
  readonly par: number;
  /** Of a logistic regression on `chanceInputs`. */
  readonly weights: readonly number[];
}

export type Calibration = Readonly<Record<Opponents, Readonly<Record<number, Fit>>>>;

const SUREST = 0.999;
/** About how many of its turns it takes to show what kind of player an opponent is. */
const TURNS_TO_TELL = 3;

/** `casual` at a table of bots that never hold a card back on purpose, and otherwise `expert`. */
export function assumedOpponents(players: readonly Player[], seat: number): Opponents {
  const isSimple = ({ bot }: Player): boolean => bot === 'casual' || bot === 'beginner';
  return players.every((player, other) => other === seat || isSimple(player)) ? 'casual' : 'expert';
}

/** The judge's log-odds, and what changes how far to trust them: an early turn, and playing for a match. */
export function chanceInputs(view: SeatView, { dealChance }: RatedTurn): number[] {
  const chance = Math.min(SUREST, Math.max(1 - SUREST, dealChance));
  const odds = Math.log(chance / (1 - chance));
  const early = Math.exp(-view.turns.length / playerCount(view) / TURNS_TO_TELL);
  return [odds, 1, early, odds * early, Number(view.rules.target > 0)];
}

export function fittedChance(weights: readonly number[], inputs: readonly number[]): number {
  return logistic(inputs.reduce((sum, input, index) => sum + input * weights[index], 0));
}

/** The chance to win the deal after a turn that was rated from `view`. */
export function winningChance(view: SeatView, opponents: Opponents, turn: RatedTurn): number {
  return turn.goesOut ? 1 : fittedChance(CALIBRATION[opponents][playerCount(view)].weights, chanceInputs(view, turn));
}

export function parChance(state: PublicState, opponents: Opponents): number {
  return CALIBRATION[opponents][playerCount(state)].par;
}
