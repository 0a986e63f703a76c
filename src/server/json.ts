/**
 * Text in pieces. A snapshot goes from pieces straight to bytes, and is never one string in either thread: V8 hurries a
 * full collection along in step with what is allocated meanwhile, and such strings would be a third of that.
 */
export type Pieces = readonly string[];

export function bytesOf(pieces: Pieces): Uint8Array {
  const bytes = Buffer.allocUnsafe(pieces.reduce((length, piece) => length + Buffer.byteLength(piece), 0));
  let written = 0;
  for (const piece of pieces) written += bytes.write(piece, written);
  return bytes;
}

export function jsonBytes(value: unknown): Uint8Array {
  return Buffer.from(JSON.stringify(value));
}

/** An object's JSON, with further fields that are JSON already. */
export function jsonWith(object: object, fields: Pieces): Pieces {
  const opened = JSON.stringify(object).slice(0, -1);
  return (opened === '{' ? [opened] : [opened, ',']).concat(fields, '}');
}
