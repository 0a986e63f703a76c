export const TIP_NAMES = ['save', 'never-hold', 'count', 'fill-low', 'piles-first', 'kings-early', 'hurry'] as const;
export type TipName = (typeof TIP_NAMES)[number];

export const LENGTH_NAMES = [
  'two',
  'two-draw-last',
  'two-draw-two',
  'three',
  'four',
  'four-draw-last',
  'four-draw-two',
  'six',
] as const;
export type LengthCase = (typeof LENGTH_NAMES)[number];

export const CONTESTS = ['deals', 'matches'] as const;
export const TABLE_SIZES = [2, 4] as const;

/** A measured mean, and half the width of its 95% interval. */
export interface Estimate {
  readonly mean: number;
  readonly margin: number;
}

export type ByTable = Record<(typeof CONTESTS)[number], Record<(typeof TABLE_SIZES)[number], Estimate>>;

/** What the strategy benchmark measured. */
export interface Findings {
  readonly deals: number;
  readonly matches: number;
  readonly tips: Record<TipName, ByTable>;
  readonly lead: ByTable;
  readonly length: Record<LengthCase, Estimate>;
}

export type Verdict = 'helps' | 'hurts' | 'unclear';

/** Less than one win in a hundred games is no advice, however well it is measured. */
const SMALLEST_GAIN = 0.01;

/** Whether a share of the wins is clearly above or below a fair share. */
export function verdictOf({ mean, margin }: Estimate, players: number): Verdict {
  const gain = mean - 1 / players;
  if (Math.abs(gain) <= Math.max(margin, SMALLEST_GAIN)) return 'unclear';
  return gain > 0 ? 'helps' : 'hurts';
}
