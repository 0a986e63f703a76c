import type { FastifyInstance } from 'fastify';
import type * as v from 'valibot';
import {
  type AdminAnswer,
  type AdminSeat,
  type AdminTablesAnswer,
  adminAnswerSchema,
  adminMemberSchema,
  adminSeatSchema,
  adminTablesSchema,
  MAX_ADMIN_TABLES,
} from '../../protocol/admin.ts';
import { parseCode } from '../../protocol/codes.ts';
import { refuse } from '../../protocol/errors.ts';
import type { LookupAnswer } from '../../protocol/events.ts';
import { PROTOCOL_VERSION, type ServerInfo } from '../../protocol/info.ts';
import type { FinishedMatch, MatchesAnswer } from '../../protocol/missed.ts';
import {
  type Lookup,
  lookupSchema,
  type MatchesQuery,
  matchesSchema,
  roomLookupSchema,
} from '../../protocol/requests.ts';
import { printRecord } from '../../record/write.ts';
import { ok } from '../../rules/result.ts';
import type { Services } from '../live/services.ts';
import { adminViewOf, answerAsAdmin, seatAdmin } from '../table/admin.ts';
import { keyOf } from '../table/key.ts';
import { summaryOf } from '../table/snapshot.ts';
import { isClosed, keysOf } from '../table/state.ts';
import type { Answered } from './errors.ts';
import { serveMailboxes } from './mailboxes.ts';
import { postOn } from './post.ts';
import { answerRoomClaim, becomeMember, latestRooms, lookUpRooms } from './rooms.ts';
import { serveSubscriptions } from './subscriptions.ts';

// Most routes are for the holder of a seat's token, who need not have the table open. A wrong code and a wrong token
// get the same answer, so they are no way to guess codes.

type Hosting = (hostname: string) => Omit<ServerInfo, 'name' | 'protocol' | 'pushKey'>;

const MATCHES_PER_ANSWER = 5;

async function lookUp({ tables, lifetime }: Services, lookup: Lookup): Answered<LookupAnswer> {
  const summaries = lookup.tables.map(async (entry) => {
    const table = await tables.find(entry.code);
    return table && summaryOf(table, keyOf(entry.token), lifetime);
  });
  return ok({ tables: await Promise.all(summaries) });
}

/** Also for someone who has lost their seat, or whose table has closed. */
async function finishedMatches({ store }: Services, query: MatchesQuery): Answered<MatchesAnswer> {
  const code = parseCode(query.code);
  const table = code === null ? null : await store.load('code', code);
  if (!table) return ok({ matches: [], more: false });
  const keys = keysOf(table, keyOf(query.token));
  const results = await store.archive.results(table.code, keys, query.after ?? 0, MATCHES_PER_ANSWER + 1);
  const matches: FinishedMatch[] = [];
  for (const result of results.slice(0, MATCHES_PER_ANSWER)) {
    const match = await store.finishedDeals(table.code, result.match);
    if (match) matches.push({ ...result, record: printRecord(match) });
  }
  return ok({ matches, more: results.length > MATCHES_PER_ANSWER });
}

async function latestTables({ store }: Services): Answered<AdminTablesAnswer> {
  const open = (await store.latest(MAX_ADMIN_TABLES)).filter((table) => !isClosed(table));
  return ok({ tables: open.sort((one, other) => other.updatedAt - one.updatedAt).map(adminViewOf) });
}

async function takeSeat({ tables }: Services, request: AdminSeat): Answered {
  const outcome = await tables.update(request.code, (table) => seatAdmin(table, keyOf(request.token), request));
  return outcome.ok ? ok({}) : outcome;
}

async function answerClaim({ tables }: Services, request: AdminAnswer): Answered {
  const outcome = await tables.update(request.code, (table) => answerAsAdmin(table, request));
  return outcome.ok ? ok({}) : outcome;
}

/** A route that rejects, as when the database fails, is answered by the error handler. */
export async function serveApi(
  server: FastifyInstance,
  services: Services,
  adminKey: string,
  hosting: Hosting,
): Promise<void> {
  const { store, processes, pushKey } = services;
  await server.register(async (app) => {
    const post = postOn(app, services);

    function postAsAdmin<Body extends { key: string }>(
      path: string,
      schema: v.GenericSchema<unknown, Body>,
      answer: (services: Services, body: Body) => Answered,
    ): void {
      // Hashes are compared, so the time that it takes says nothing of the key.
      const isAdmin = ({ key }: Body): boolean => keyOf(key) === keyOf(adminKey);
      post(path, schema, 10, async (_, body) => (isAdmin(body) ? answer(services, body) : refuse('not-admin')));
    }

    app.addHook('onRequest', async (_request, reply) => {
      reply.header('cache-control', 'no-store');
    });

    app.get('/healthz', async () => {
      // Healthy means that a move could be stored, so this tries a write.
      await processes.heartbeat();
      return { ok: true, database: store.engine };
    });
    app.get('/api/info', ({ hostname }): ServerInfo => {
      return { name: 'kings-corner', protocol: PROTOCOL_VERSION, ...hosting(hostname), pushKey };
    });
    serveMailboxes(post);
    serveSubscriptions(post);
    post('/api/tables', lookupSchema, ({ tables }) => 1 + tables.length, lookUp);
    post('/api/matches', matchesSchema, 50, finishedMatches);
    post('/api/rooms', roomLookupSchema, ({ rooms }) => 1 + rooms.length, lookUpRooms);
    postAsAdmin('/api/admin/rooms', adminTablesSchema, latestRooms);
    postAsAdmin('/api/admin/member', adminMemberSchema, becomeMember);
    postAsAdmin('/api/admin/room-answer', adminAnswerSchema, answerRoomClaim);
    postAsAdmin('/api/admin/tables', adminTablesSchema, latestTables);
    postAsAdmin('/api/admin/seat', adminSeatSchema, takeSeat);
    postAsAdmin('/api/admin/answer', adminAnswerSchema, answerClaim);
  });
}
