import type { RatedTurn } from '../../bots/judge.ts';
import type { Move } from '../../rules/moves.ts';
import type { SeatView } from '../../rules/view.ts';
import { type Coach, rateTurn, regret } from '../coach.ts';
import { obviousTurn } from '../turns.ts';
import type { Choice } from './skill.ts';

/** A turn beside the one that was advised, in the judge's figures. */
export interface JudgedTurn extends Choice {
  readonly view: SeatView;
  readonly played: RatedTurn;
  /** The advised turn, or the one played if that is as good. */
  readonly best: RatedTurn;
}

export function judgeTurn(coach: Coach, view: SeatView, moves: readonly Move[], advised: readonly Move[]): JudgedTurn {
  const [played, top, obvious] = [moves, advised, obviousTurn(view)].map((each) => rateTurn(coach, view, each));
  const best = !played.goesOut && (top.goesOut || top.value > played.value) ? top : played;
  return {
    view,
    played,
    best,
    regret: regret(view.rules, best, played),
    obviousRegret: regret(view.rules, best, obvious),
  };
}
