import type { Bot } from '../bots/bot.ts';
import { type Judge, loadJudge } from '../bots/judge.ts';
import { loadBot } from '../bots/levels.ts';
import { seededRandom } from '../random/seeded.ts';
import type { Move } from '../rules/moves.ts';
import type { SeatView } from '../rules/view.ts';

/** The expert chooses turns, and the judge puts a figure on any turn. */
export interface Coach {
  readonly expert: Bot;
  readonly judge: Judge;
}

export async function loadCoach(): Promise<Coach> {
  return { expert: await loadBot('expert'), judge: await loadJudge() };
}

/** The same for the same view, so that the review never finds fault with a turn that a hint gave. */
export function expertTurn({ expert }: Coach, view: SeatView): Move[] {
  return expert(view, { random: seededRandom(0) });
}
