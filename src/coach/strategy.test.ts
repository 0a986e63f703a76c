import { expect, test } from 'vitest';
import { FINDINGS } from './strategy.generated.ts';
import { CONTESTS, TABLE_SIZES, verdictOf } from './strategy.ts';

test.each([
  [0.55, 0.02, 2, 'helps'],
  [0.55, 0.06, 2, 'unclear'],
  [0.3, 0.02, 2, 'hurts'],
  [0.3, 0.02, 4, 'helps'],
  [0.498, 0.001, 2, 'unclear'],
])('%f ± %f among %i players: %s', (mean, margin, players, verdict) => {
  expect(verdictOf({ mean, margin }, players)).toBe(verdict);
});

// The strategy page's words were written for these. If new figures change one, its words must change too.
test.each([
  ['save', 'helps helps helps hurts'],
  ['never-hold', 'hurts hurts hurts helps'],
  ['count', 'helps helps helps helps'],
  ['fill-low', 'helps helps unclear helps'],
  ['piles-first', 'unclear unclear unclear unclear'],
  ['kings-early', 'hurts hurts unclear helps'],
  ['hurry', 'hurts hurts hurts unclear'],
  ['lead', 'helps helps helps unclear'],
])('the published figures for "%s" say: %s', (name, verdicts) => {
  const shares = FINDINGS.tips[name] ?? FINDINGS.lead;
  const found = CONTESTS.flatMap((contest) => TABLE_SIZES.map((size) => verdictOf(shares[contest][size], size)));
  expect(found.join(' ')).toBe(verdicts);
});
