import type { FastifyBaseLogger } from 'fastify';

export type Report = (what: string, error: unknown) => void;

const QUIET_MS = 5000;

/**
 * Logs a failure, and each kind at most once in a few seconds, since an outage fails every table at once. Only the
 * error's message and code are logged: drivers attach the failed row and the connection's password to the rest.
 */
export function failureReporter(log: Pick<FastifyBaseLogger, 'error'>): Report {
  const kinds = new Map<string, { at: number; repeats: number }>();
  return (what, error) => {
    const last = kinds.get(what);
    if (last && Date.now() - last.at < QUIET_MS) {
      last.repeats++;
      return;
    }
    kinds.set(what, { at: Date.now(), repeats: 0 });
    const { message, code } = error as NodeJS.ErrnoException;
    // A JSON error quotes the text that it could not read.
    log.error({ cause: error instanceof SyntaxError ? 'Damaged JSON' : message, code, repeats: last?.repeats }, what);
  };
}
