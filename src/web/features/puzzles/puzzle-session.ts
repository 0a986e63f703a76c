import type { Advice } from '../../../coach/hints/reasons.ts';
import { faultOfEnding } from '../../../coach/puzzles/answers.ts';
import { type Puzzle, puzzleDeal } from '../../../coach/puzzles/puzzle.ts';
import { parseMove, printMove } from '../../../record/notation.ts';
import type { Player } from '../../../record/players.ts';
import { END, type Move } from '../../../rules/moves.ts';
import { applyMove } from '../../../rules/play.ts';
import { movesOf } from '../../../rules/state.ts';
import { viewOf } from '../../../rules/view.ts';
import type { TableSession, TableState } from '../../sessions/table-session/session.ts';
import { observable } from '../../shared/state/observable.ts';

/** What came of the latest move: the puzzle is solved, or its turn was ended wrongly. */
export type Verdict = 'solved' | Advice | null;

export interface PuzzleState extends TableState {
  readonly verdict: Verdict;
  /** The moves so far, as text from which a session starts again. */
  readonly line: string;
}

export interface PuzzleSession extends TableSession {
  readonly get: () => PuzzleState;
  readonly restart: () => void;
}

const SEPARATOR = '-';

/** One turn. Ending it is an answer to be judged, and never lets the opponent play. */
export function createPuzzleSession(puzzle: Puzzle, players: readonly Player[], line = ''): PuzzleSession {
  let deals = [puzzleDeal(puzzle)];
  const state = observable(stateWith(null));

  function stateWith(verdict: Verdict): PuzzleState {
    const deal = deals[deals.length - 1];
    const moves = verdict === 'solved' && !deal.result ? [...deal.moves, END] : movesOf(deal);
    const view = viewOf(deal, 0);
    return { players, view, sheet: [], verdict, line: moves.map(printMove).join(SEPARATOR) };
  }

  function judgeEnding(): Verdict {
    return puzzle.answers ? (faultOfEnding(puzzle, state.get().view) ?? 'solved') : null;
  }

  function send(move: Move): void {
    const next = applyMove(deals[deals.length - 1], move);
    if (!next.ok) return;
    if (move.kind !== 'end') deals = [...deals, next.value];
    state.set(stateWith(move.kind === 'end' ? judgeEnding() : next.value.result && 'solved'));
  }

  function goBackTo(moves: number): void {
    deals = deals.slice(0, Math.max(0, moves) + 1);
    state.set(stateWith(null));
  }

  for (const move of line.split(SEPARATOR).flatMap((text) => parseMove(text) ?? [])) send(move);
  return {
    get: state.get,
    subscribe: state.subscribe,
    send,
    undo: () => goBackTo(deals.length - 2),
    restart: () => goBackTo(0),
  };
}
