import { timelineOf } from '../../../coach/timeline.ts';
import { dealsOf, type Match, scoreSheet } from '../../../record/match.ts';
import type { Deal } from '../../../rules/state.ts';
import { viewOf } from '../../../rules/view.ts';
import { observable } from '../../shared/state/observable.ts';
import type { TableSession, TableState } from '../table-session/session.ts';

export interface ReplayState extends TableState {
  readonly deal: Deal;
  /** How many of the deal's moves have been made, and how many it has. */
  readonly step: number;
  readonly steps: number;
  readonly isFirst: boolean;
  readonly isLast: boolean;
}

export interface ReplaySession extends TableSession {
  readonly get: () => ReplayState;
  readonly seek: (step: number) => void;
  readonly openDeal: (index: number) => void;
  /** Goes forward or back by a move or a turn, on into the neighbouring deal. */
  readonly skip: (direction: 1 | -1, by: 'move' | 'turn') => void;
}

/** A table that is only watched, starting at a turn of a deal, after `firstMove` of that turn's moves. */
export function createReplay(
  match: Match,
  firstDeal: number,
  firstTurn: number,
  { firstMove = 0, ...seating }: Pick<TableState, 'faces' | 'reader'> & { readonly firstMove?: number } = {},
): ReplaySession {
  const deals = dealsOf(match);
  const results = scoreSheet(match);
  let timeline = timelineOf(deals[firstDeal]);

  function stateAt(step: number): ReplayState {
    const deal = timeline[step];
    const steps = timeline.length - 1;
    return {
      ...seating,
      players: match.players,
      view: viewOf(deal, null),
      sheet: results.slice(0, deal.result ? deal.number : deal.number - 1),
      deal,
      step,
      steps,
      isFirst: deal.number === 1 && step === 0,
      isLast: deal.number === deals.length && step === steps,
    };
  }

  const first = timeline.findLastIndex(({ turns, moves }) => turns.length === firstTurn && moves.length <= firstMove);
  const state = observable(stateAt(first));
  const seek = (step: number): void => state.set(stateAt(step));

  function openDeal(index: number, atEnd = false): void {
    timeline = timelineOf(deals[index]);
    seek(atEnd ? timeline.length - 1 : 0);
  }

  function skip(direction: 1 | -1, by: 'move' | 'turn'): void {
    const { step, steps, deal } = state.get();
    let next = step + direction;
    while (by === 'turn' && next < steps && timeline[next]?.moves.length > 0) next += direction;
    const neighbour = deal.number - 1 + direction;
    if (timeline[next]) seek(next);
    else if (deals[neighbour]) openDeal(neighbour, direction < 0);
  }

  const ignore = (): void => undefined;
  return { get: state.get, subscribe: state.subscribe, send: ignore, undo: ignore, seek, openDeal, skip };
}
