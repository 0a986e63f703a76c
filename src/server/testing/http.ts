/** Calls a route of the API. */
export async function post(url: string, route: string, body: object) {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`${url}api/${route}`, request);
  return { status: response.status, body: await response.json() };
}
