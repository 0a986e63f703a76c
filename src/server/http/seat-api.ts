import type { FastifyInstance } from 'fastify';
import type * as v from 'valibot';
import { parseCode } from '../../protocol/codes.ts';
import type { ProtocolError } from '../../protocol/errors.ts';
import type { FinishedMatch, MatchesAnswer } from '../../protocol/missed.ts';
import { type Subscribe, subscribeSchema, type Unsubscribe, unsubscribeSchema } from '../../protocol/push.ts';
import { type MatchesQuery, matchesSchema } from '../../protocol/requests.ts';
import { printRecord } from '../../record/write.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import type { Limiter } from '../limits.ts';
import type { TableService } from '../live/service.ts';
import { parseMessage } from '../parse.ts';
import type { Notifier } from '../push/notifier.ts';
import type { Store } from '../storage/store.ts';
import { keyOf } from '../table/key.ts';
import { withNoticesOn } from '../table/notices.ts';
import { keysOf, personWith, refuse } from '../table/state.ts';
import { sendError } from './errors.ts';

// A wrong code and a wrong token get the same answer from each route, so none is a way to guess codes.

const MATCHES_PER_ANSWER = 5;
/** What these routes count as against an address's limit: one replays whole matches, and the others write. */
const COSTS = { matches: 50, subscription: 10 };

type Answer = Promise<Result<object, ProtocolError>>;

/** Also for someone who has lost their seat, or whose table has closed. */
async function finishedMatches(store: Store, query: MatchesQuery): Promise<MatchesAnswer> {
  const code = parseCode(query.code);
  const table = code === null ? null : await store.load('code', code);
  if (!table) return { matches: [], more: false };
  const keys = keysOf(table, keyOf(query.token));
  const results = await store.archive.results(table.code, keys, query.after ?? 0, MATCHES_PER_ANSWER + 1);
  const matches: FinishedMatch[] = [];
  for (const result of results.slice(0, MATCHES_PER_ANSWER)) {
    const match = await store.finishedDeals(table.code, result.match);
    if (match) matches.push({ ...result, record: printRecord(match) });
  }
  return { matches, more: results.length > MATCHES_PER_ANSWER };
}

async function subscribe(service: TableService, notifier: Notifier, request: Subscribe, contact: string): Answer {
  const { subscription, language, words } = request;
  const refusal = notifier.refusalOf(subscription);
  if (refusal) return fail(refusal);
  const code = parseCode(request.code);
  const key = keyOf(request.token);
  const table = code === null ? null : await service.tables.read(code);
  if (!table || !personWith(table, key)) return refuse('wrong-token');
  const id = { code: table.code, key, endpoint: subscription.endpoint };
  await service.options.store.subscriptions.save(id, { keys: subscription.keys, language, words, contact }, Date.now());
  const outcome = await service.tables.update(table.code, (stored) => withNoticesOn(stored, key));
  return outcome.ok ? ok({}) : refuse('wrong-token');
}

async function unsubscribe(store: Store, request: Unsubscribe): Answer {
  const code = parseCode(request.code);
  if (code !== null) await store.subscriptions.remove({ code, key: keyOf(request.token), endpoint: request.endpoint });
  return ok({});
}

/** The routes for the holder of a seat's token, who need not have the table open. */
export function serveSeatApi(app: FastifyInstance, service: TableService, limiter: Limiter, notifier: Notifier): void {
  const { store } = service.options;

  function post<Schema extends v.GenericSchema>(
    path: string,
    schema: Schema,
    cost: number,
    answer: (body: v.InferOutput<Schema>, hostname: string) => Answer,
  ): void {
    app.post(path, async (request, reply) => {
      const excess = await limiter.addressRequests.spend(limiter.addressOf(request.raw), cost);
      if (excess) return sendError(reply, 429, excess);
      const body = parseMessage(schema, request.body);
      const outcome = body.ok ? await answer(body.value, request.hostname) : body;
      if (outcome.ok) return outcome.value;
      return sendError(reply, outcome.error.code === 'wrong-token' ? 403 : 400, outcome.error);
    });
  }

  post('/api/matches', matchesSchema, COSTS.matches, async (query) => ok(await finishedMatches(store, query)));
  post('/api/subscribe', subscribeSchema, COSTS.subscription, (request, hostname) =>
    subscribe(service, notifier, request, notifier.contactFor(hostname)),
  );
  post('/api/unsubscribe', unsubscribeSchema, COSTS.subscription, (request) => unsubscribe(store, request));
}
