/** Weakest first. */
export const LEVELS = [
  'beginner',
  'learner',
  'improver',
  'casual',
  'steady',
  'clever',
  'strong',
  'veteran',
  'expert',
] as const;
export type Level = (typeof LEVELS)[number];

export interface Player {
  readonly name: string;
  /** The level of the bot in this seat; null for a person. */
  readonly bot: Level | null;
}

export const MAX_NAME_LENGTH = 24;
/** Room for 24 of the longest emoji, yet no room for an endless stack of accents. */
const MAX_NAME_UNITS = 400;

// Line breaks would split a record's line; the direction overrides would reorder the text around a name.
const FORBIDDEN_IN_NAMES = /[\p{Cc}\p{Cs}\u2028\u2029\u202A-\u202E\u2066-\u2069]/u;

function characterCount(text: string): number {
  return 'Segmenter' in Intl ? [...new Intl.Segmenter().segment(text)].length : [...text].length;
}

/** The name trimmed, or null unless it is 1 to 24 characters, as a reader counts them, of printable text. */
export function parseName(text: string): string | null {
  const name = text.trim().replaceAll('\t', ' ');
  if (name === '' || name.length > MAX_NAME_UNITS || FORBIDDEN_IN_NAMES.test(name)) return null;
  return name.length <= MAX_NAME_LENGTH || characterCount(name) <= MAX_NAME_LENGTH ? name : null;
}
