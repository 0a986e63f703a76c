import { vi } from 'vitest';

/** Stands in for `fetch`: each route answers with what its function gives, and any other fails. Gives the list of requests. */
export function stubApi(routes = {}) {
  const asked = [];
  vi.stubGlobal('fetch', async (route, { body }) => {
    asked.push({ route, ...JSON.parse(body) });
    return Response.json(routes[route](JSON.parse(body)));
  });
  return asked;
}
