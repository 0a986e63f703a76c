import type { ErrorCode } from '../../../protocol/errors.ts';
import { fail, ok, type Result } from '../../../rules/result.ts';

const ANSWER_MS = 10_000;

/** The server's response, whatever its status; null if none came. */
export function send(route: string, body: object): Promise<Response | null> {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  return fetch(route, { ...request, signal: AbortSignal.timeout(ANSWER_MS) }).catch(() => null);
}

/** The server's answer, or why there is none. */
export async function ask<Answer>(route: string, body: object): Promise<Result<Answer, ErrorCode | 'offline'>> {
  const response = await send(route, body);
  const answer = await response?.json().catch(() => null);
  return response?.ok && answer ? ok(answer) : fail(answer?.error?.code ?? 'offline');
}

/** The server's answer; null if it has none just now. */
export async function post<Answer>(route: string, body: object): Promise<Answer | null> {
  const answer = await ask<Answer>(route, body);
  return answer.ok ? answer.value : null;
}
