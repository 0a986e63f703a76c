import type { Bot } from '../bots/bot.ts';
import { seededRandom } from '../random/seeded.ts';
import { isMyTurn, type SeatView } from '../rules/view.ts';
import { explainTurn, type Step } from './reasons.ts';

/** The expert's way to finish the turn, with reasons; empty if it is not this seat's turn. Asking again repeats it. */
export function hintFor(expert: Bot, view: SeatView): Step[] {
  return isMyTurn(view) ? explainTurn(view, expert(view, { random: seededRandom(0) })) : [];
}
