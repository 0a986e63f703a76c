import { checkMove, type Move, type Position, positionAfter } from '../../rules/moves.ts';
import { SIDES } from '../../rules/piles.ts';
import { hasRoomForHand } from './room.ts';
import { nextSteps, type Step } from './steps.ts';

const MAX_POSITIONS = 20_000;
/** A hand that seems to have no room still gets a look, in case a rule makes room in a way that was not foreseen. */
const MAX_POSITIONS_WITHOUT_ROOM = 200;

/** Builds and pile moves bring the end nearer. Filling a side does not: it uses up a place. */
function distance({ hand, piles }: Position): number {
  return hand.length + SIDES.filter((side) => piles[side].length > 0).length;
}

/** Best-first search over the engine for moves that play the whole hand; null if it finds none. */
export function searchWayOut(start: Position): Move[] | null {
  const most = hasRoomForHand(start) ? MAX_POSITIONS : MAX_POSITIONS_WITHOUT_ROOM;
  const seen = new Set<string>();
  const byDistance: Step[][] = [];
  let step: Step | undefined = { position: start, moves: [] };
  while (step && seen.size < most) {
    for (const next of nextSteps(step, seen)) {
      if (next.position.hand.length === 0) return [...next.moves];
      byDistance[distance(next.position)] ??= [];
      byDistance[distance(next.position)].push(next);
    }
    step = byDistance.find((steps) => steps?.length > 0)?.pop();
  }
  return null;
}

/** The moves, if the engine allows each of them and they play the whole hand. */
export function confirmWayOut(start: Position, moves: readonly Move[]): Move[] | null {
  let position = start;
  for (const move of moves) {
    if (move.kind === 'end' || checkMove(position, move)) return null;
    position = positionAfter(position, move);
  }
  return position.hand.length === 0 ? [...moves] : null;
}
