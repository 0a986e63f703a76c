import { extname } from 'node:path';

const EXTENSION = extname(import.meta.url);

/** The flags of a worker thread. Undefined leaves it those of the process. */
export const THREAD_FLAGS =
  EXTENSION === '.ts' ? ['--import', new URL('./typescript-loader.js', import.meta.url).href] : undefined;

/** The `worker` module beside another, whether this runs built or from source. */
export function workerBeside(moduleUrl: string): URL {
  return new URL(`./worker${EXTENSION}`, moduleUrl);
}
