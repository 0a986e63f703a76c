import { isMyTurn, type SeatView } from '../rules/view.ts';
import { type Coach, expertTurn } from './coach.ts';
import { explainTurn, type Step } from './reasons.ts';

/** The expert's way to finish the turn, with reasons; empty if it is not this seat's turn. */
export function hintFor(coach: Coach, view: SeatView): Step[] {
  return isMyTurn(view) ? explainTurn(view, expertTurn(coach, view)) : [];
}
