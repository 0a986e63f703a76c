import { fail, ok, type Result } from '../rules/result.ts';
import type { RecordError } from './record-error.ts';

export const MAX_RECORD_BYTES = 1_000_000;

const TOO_LARGE: RecordError = { line: null, code: 'too-large', message: 'A record is at most 1,000,000 bytes' };

/** A record starts with ASCII or a byte-order mark, so its first two bytes tell the encoding. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function lineOfFirstBadByte(bytes: Uint8Array, encoding: string): number {
  const [readable] = new TextDecoder(encoding).decode(bytes).split('\uFFFD', 1);
  return splitLines(readable).length;
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|\n|\r/);
}

/** The text of a record, from a file's bytes or from pasted text. */
export function decodeRecord(input: string | Uint8Array): Result<string, RecordError> {
  if (input.length > MAX_RECORD_BYTES) return fail(TOO_LARGE);
  if (typeof input === 'string') {
    return new TextEncoder().encode(input).length > MAX_RECORD_BYTES ? fail(TOO_LARGE) : ok(input);
  }
  const encoding = encodingOf(input);
  try {
    return ok(new TextDecoder(encoding, { fatal: true }).decode(input));
  } catch {
    const message = 'This is not UTF-8 or UTF-16 text; if it is a record, save it again as UTF-8';
    return fail({ line: lineOfFirstBadByte(input, encoding), code: 'not-text', message });
  }
}
