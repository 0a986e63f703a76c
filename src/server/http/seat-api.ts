import type { FastifyInstance } from 'fastify';
import type * as v from 'valibot';
import { subscribeSchema, unsubscribeSchema } from '../../protocol/push.ts';
import { matchesSchema } from '../../protocol/requests.ts';
import type { Answered, Backend } from '../backend/contract.ts';
import type { Limiter } from '../limits.ts';
import { parseMessage } from '../parse.ts';
import { sendError, sendOutcome } from './errors.ts';

/** What these routes count as against an address's limit: one replays whole matches, and the others write. */
const COSTS = { matches: 50, subscription: 10 };

/** The routes for the holder of a seat's token, who need not have the table open. */
export function serveSeatApi(app: FastifyInstance, backend: Backend, limiter: Limiter): void {
  function post<Schema extends v.GenericSchema>(
    path: string,
    schema: Schema,
    cost: number,
    answer: (body: v.InferOutput<Schema>, hostname: string) => Answered<object>,
  ): void {
    app.post(path, async (request, reply) => {
      const excess = limiter.addressRequests.spend(limiter.addressOf(request.raw), cost);
      if (excess) return sendError(reply, 429, excess);
      const body = parseMessage(schema, request.body);
      return sendOutcome(reply, body.ok ? await answer(body.value, request.hostname) : body);
    });
  }

  post('/api/matches', matchesSchema, COSTS.matches, (query) => backend.finishedMatches(query));
  post('/api/subscribe', subscribeSchema, COSTS.subscription, (request, host) => backend.subscribe(request, host));
  post('/api/unsubscribe', unsubscribeSchema, COSTS.subscription, (request) => backend.unsubscribe(request));
}
