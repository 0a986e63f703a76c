import type { Bot } from '../src/bots/bot.ts';
import { casual } from '../src/bots/casual.ts';
import type { Judge } from '../src/bots/judge.ts';
import { type Move, movesIn } from '../src/rules/moves.ts';
import { previewMove, type SeatView } from '../src/rules/view.ts';

// Players for bulk games, where the coach's data is made and measured.

/** The expert without its look-ahead and its ending solver, which take many times as long as the rest. */
export function quickExpert(judge: Judge): Bot {
  return (view) => judge.turns(view, 1)[0].moves;
}

/** Someone who thinks about `percent` of their turns as `careful` does, and otherwise plays whatever fits. */
export function partly(careful: Bot, percent: number): Bot {
  return (view, thinking) => (thinking.random(100) < percent ? careful : casual)(view, thinking);
}

/** Makes the first legal move until the turn is over. */
export function firstLegalMoves(view: SeatView): Move[] {
  if (view.hand.length === 0) return [];
  const [move] = movesIn(view);
  return move.kind === 'end' ? [move] : [move, ...firstLegalMoves(previewMove(view, move))];
}
