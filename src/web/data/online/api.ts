const ANSWER_MS = 10_000;

/** The server's response, whatever its status; null if none came. */
export function send(route: string, body: object): Promise<Response | null> {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  return fetch(route, { ...request, signal: AbortSignal.timeout(ANSWER_MS) }).catch(() => null);
}

/** The server's answer; null if it has none just now. */
export async function post<Answer>(route: string, body: object): Promise<Answer | null> {
  const response = await send(route, body);
  return response?.ok ? response.json().catch(() => null) : null;
}
