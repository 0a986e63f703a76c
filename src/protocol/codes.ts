/** No vowels, so that a code spells no word, and no two signs that look alike. */
export const CODE_ALPHABET = 'CFHJKLMQRTWX234679';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** A table's code as people type it, in any case and with spaces or dashes; null if it cannot be one. */
export function parseCode(text: string): string | null {
  const code = text.toUpperCase().replace(/[\s-]/g, '');
  return CODE.test(code) ? code : null;
}
