import type { Rules } from '../../../rules/options.ts';

const TARGETS: Record<Rules['scoring'], number> = { cards: 25, courts: 25, pips: 150, 'pips-king-10': 150, chips: 100 };

/** A target at which a match lasts about as long as a classic one. */
export function suggestedTarget(rules: Rules): number {
  return TARGETS[rules.scoring];
}
