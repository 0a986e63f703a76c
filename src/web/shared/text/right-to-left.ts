/** The blocks of Hebrew, Arabic and the other scripts that run from right to left, and the mark that does. */
const LETTER = '[\\u0590-\\u08FF\\u200F\\uFB1D-\\uFDFF\\uFE70-\\uFEFC\\u{10800}-\\u{10FFF}\\u{1E800}-\\u{1EFFF}]';
/** A single space or sign joins the words of a name; a comma, or a stop and a space, ends it. */
const NAME = new RegExp(`${LETTER}(?:[ '’."\\u200C\\u200D-]?${LETTER}|\\d)*`, 'gu');

/** Fences right-to-left words in, or they would draw the numbers, signs and names beside them into their direction. */
export function isolateRightToLeft(sentence: string): string {
  return sentence.replace(NAME, '\u2068$&\u2069');
}
