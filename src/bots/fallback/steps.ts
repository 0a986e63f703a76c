import { type CardMove, cardMoves, type PileMove, type Position, pileMoves, positionAfter } from '../../rules/moves.ts';
import { CORNERS, type PileName, SIDES } from '../../rules/piles.ts';

/** A part of a turn, and where it leads. */
export interface Step {
  readonly position: Position;
  readonly moves: readonly (CardMove | PileMove)[];
}

/** The same for positions that differ only in which side or corner holds a pile, or in the middle of a pile. */
function keyOf({ hand, piles }: Position): string {
  const ends = (names: readonly PileName[]): string[] =>
    names.map((name) => `${piles[name][0]}${piles[name].at(-1)}`).sort();
  return `${hand} ${ends(SIDES)} ${ends(CORNERS)}`;
}

/** Every move that the engine allows after `step` and that leads to a position not `seen` yet. Adds those to it. */
export function nextSteps(step: Step, seen: Set<string>): Step[] {
  if (step.position.hand.length === 0) return [];
  const steps: Step[] = [];
  for (const move of [...pileMoves(step.position), ...cardMoves(step.position)]) {
    const position = positionAfter(step.position, move);
    const key = keyOf(position);
    if (seen.has(key)) continue;
    seen.add(key);
    steps.push({ position, moves: [...step.moves, move] });
  }
  return steps;
}
