import { type Puzzle, puzzleDeal } from '../../../coach/puzzles/puzzle.ts';
import type { Player } from '../../../record/players.ts';
import { applyMove } from '../../../rules/play.ts';
import type { Deal } from '../../../rules/state.ts';
import { viewOf } from '../../../rules/view.ts';
import type { TableSession, TableState } from '../../sessions/table-session/session.ts';
import { observable } from '../../shared/state/observable.ts';

export interface PuzzleSession extends TableSession {
  readonly restart: () => void;
}

/** One turn, judged by the engine, so any line that goes out solves it. The turn cannot be ended. */
export function createPuzzleSession(puzzle: Puzzle, players: readonly Player[]): PuzzleSession {
  const stateOf = (deal: Deal): TableState => ({ players, view: viewOf(deal, 0), sheet: [] });
  let line = [puzzleDeal(puzzle)];
  const state = observable(stateOf(line[0]));

  function show(next: Deal[]): void {
    line = next;
    state.set(stateOf(line[line.length - 1]));
  }

  return {
    get: state.get,
    subscribe: state.subscribe,
    send(move): void {
      const next = applyMove(line[line.length - 1], move);
      if (next.ok && move.kind !== 'end') show([...line, next.value]);
    },
    undo: () => show(line.slice(0, Math.max(1, line.length - 1))),
    restart: () => show(line.slice(0, 1)),
  };
}
