import { RANKS } from './cards.ts';
import { type CardValues, OPTIONS } from './options.ts';

/** The scales of `card-values` that many families use. */
export const NAMED_SCALES = {
  'courts-ten': '1/2/3/4/5/6/7/8/9/10/10/10/10',
  'ace-fifteen': '15/2/3/4/5/6/7/8/9/10/10/10/10',
  'five-ten-twenty': '20/5/5/5/5/5/5/5/10/10/10/10/10',
} as const satisfies Record<string, CardValues>;

export type ScaleName = keyof typeof NAMED_SCALES;

/** The value of each rank, Ace first; null unless the text gives thirteen that are in range. */
export function parseCardValues(text: string): number[] | null {
  const { min, max } = OPTIONS['card-values'].perRank;
  const parts = text.split('/', RANKS.length + 1);
  const isValue = (part: string): boolean => /^\d+$/.test(part) && Number(part) >= min && Number(part) <= max;
  return parts.length === RANKS.length && parts.every(isValue) ? parts.map(Number) : null;
}

export function printCardValues(values: readonly number[]): CardValues {
  return values.join('/') as CardValues;
}
