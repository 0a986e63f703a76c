import type { Readable } from 'node:stream';
import { MAX_LINE_LENGTH } from './request.ts';

/**
 * The lines of a stream. `readline` would hold a line of any length in memory; here one that passes the limit is
 * given out at once, unfinished, and the rest of it is dropped.
 */
export async function* readLines(stream: Readable): AsyncGenerator<string, void> {
  let line = '';
  let dropping = false;
  for await (const chunk of stream.setEncoding('utf8') as AsyncIterable<string>) {
    for (const [index, part] of chunk.split('\n').entries()) {
      if (index > 0) {
        if (!dropping) yield line;
        line = '';
        dropping = false;
      }
      if (dropping) continue;
      line += part;
      dropping = line.length > MAX_LINE_LENGTH;
      if (dropping) yield line;
    }
  }
  if (line !== '' && !dropping) yield line;
}
