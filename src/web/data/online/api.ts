const ANSWER_MS = 10_000;

/** The server's answer; null if it has none just now. */
export async function post<Answer>(route: string, body: object): Promise<Answer | null> {
  try {
    const response = await fetch(route, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}
