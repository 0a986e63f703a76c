import { RANKS } from '../../../rules/cards.ts';
import { OPTIONS, presetRules, type Rules } from '../../../rules/options.ts';
import { handValue, playsForChips } from '../../../rules/scoring.ts';

const SUIT = RANKS.map((rank) => `${rank}S` as const);
const CLASSIC = presetRules('classic');
/** Kings are seldom left in a hand, so the other cards set the pace of a match. */
const PACE_CARDS = SUIT.slice(0, -1);

/** A round target at which a match lasts about as long as a classic one. */
export function suggestedTarget(rules: Rules): number {
  if (playsForChips(rules)) return presetRules('chips').target;
  const steps = Math.floor(handValue(rules, PACE_CARDS) / handValue(CLASSIC, PACE_CARDS));
  return Math.min(OPTIONS.target.max, CLASSIC.target * (steps || 1));
}
