import type { FastifyInstance } from 'fastify';
import type * as v from 'valibot';
import { fail } from '../../rules/result.ts';
import type { Services } from '../live/services.ts';
import { parseMessage } from '../messages/parse.ts';
import { type Answered, sendOutcome } from './errors.ts';

/** Adds a route that takes JSON. `cost` is how many requests a call counts as against its address's limit. */
export type Post = <Body>(
  route: string | { readonly url: string; readonly bodyLimit: number },
  schema: v.GenericSchema<unknown, Body>,
  cost: number | ((body: Body) => number),
  answer: (services: Services, body: Body, hostname: string, address: string) => Answered,
) => void;

export function postOn(app: FastifyInstance, services: Services): Post {
  const { limiter } = services;
  return (route, schema, cost, answer) => {
    app.route({
      method: 'POST',
      ...(typeof route === 'string' ? { url: route } : route),
      async handler(request, reply) {
        const body = parseMessage(schema, request.body);
        const spent = typeof cost === 'number' ? cost : body.ok ? cost(body.value) : 1;
        const address = limiter.addressOf(request.raw);
        const excess = await limiter.addressRequests.spend(address, spent);
        if (excess) return sendOutcome(reply, fail(excess));
        return sendOutcome(reply, body.ok ? await answer(services, body.value, request.hostname, address) : body);
      },
    });
  };
}
