import type { Move } from '../../../rules/moves.ts';
import type { PublicState } from '../../../rules/state.ts';
import { openingMs, type Pace } from '../../data/settings/pace.ts';
import type { TableOptions } from '../../data/settings/table-options.ts';

/** Just enough to tell one hurried move from the next. */
export const HURRIED_MS = 70;
/** The turn passes on while the last card is still landing. */
const END_SHARE = 0.3;

/** The wait before a bot's move: long enough to see what came before it. */
export function pauseBefore(deal: PublicState, move: Move, options: TableOptions, pace: Pace): number {
  const share = move.kind === 'end' && deal.moves.length > 0 ? END_SHARE : 1;
  return openingMs(deal, options, pace) + share * pace.pauseMs;
}
