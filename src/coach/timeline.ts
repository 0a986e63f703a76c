import { startOf } from '../rules/dealing.ts';
import { applyMoves } from '../rules/play.ts';
import { type Deal, movesOf } from '../rules/state.ts';

/** The deal as it was dealt, and then after each of its moves. */
export function timelineOf(deal: Deal): Deal[] {
  const states = [startOf(deal)];
  for (const [index, move] of movesOf(deal).entries()) states.push(applyMoves(states[index], [move]));
  return states;
}

/** The deal as each of its finished turns began. */
export function turnStarts(deal: Deal): Deal[] {
  return timelineOf(deal).filter(({ moves, turns }) => moves.length === 0 && turns.length < deal.turns.length);
}
