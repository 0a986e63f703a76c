import type { FastifyInstance } from 'fastify';
import { parseCode } from '../../protocol/codes.ts';
import type { LookupAnswer } from '../../protocol/events.ts';
import { PROTOCOL_VERSION, type ServerInfo } from '../../protocol/info.ts';
import { type Lookup, lookupSchema } from '../../protocol/requests.ts';
import type { Limiter } from '../limits.ts';
import type { TableService } from '../live/service.ts';
import { parseMessage } from '../parse.ts';
import type { Notifier } from '../push/notifier.ts';
import { keyOf } from '../table/key.ts';
import { summaryOf } from '../table/snapshot.ts';
import { DAY } from '../timing.ts';
import { sendError } from './errors.ts';
import { serveSeatApi } from './seat-api.ts';

type Invite = (hostname: string) => Pick<ServerInfo, 'reach' | 'inviteBase' | 'lanCommand'>;

/** A wrong code and a wrong token get the same answer, so this is no way to guess codes. */
async function lookUp(service: TableService, lookup: Lookup): Promise<LookupAnswer> {
  const tables = lookup.tables.map(async (entry) => {
    const code = parseCode(entry.code);
    const table = code === null ? null : await service.tables.read(code);
    return table && summaryOf(table, keyOf(entry.token), service.options.lifetime);
  });
  return { tables: await Promise.all(tables) };
}

export async function serveApi(
  server: FastifyInstance,
  service: TableService,
  limiter: Limiter,
  notifier: Notifier,
  invite: Invite,
): Promise<void> {
  await server.register(async (app) => {
    app.addHook('onRequest', async (_request, reply) => {
      reply.header('cache-control', 'no-store');
    });

    // Healthy means that a move could be stored, so this tries a write.
    app.get('/healthz', async () => {
      await service.processes.heartbeat();
      return { ok: true, database: service.options.store.engine };
    });

    app.get('/api/info', (request): ServerInfo => {
      const expiryDays = service.options.lifetime / DAY;
      return {
        name: 'kings-corner',
        protocol: PROTOCOL_VERSION,
        ...invite(request.hostname),
        expiryDays,
        pushKey: notifier.options.vapid.publicKey,
      };
    });

    serveSeatApi(app, service, limiter, notifier);

    app.post('/api/tables', async (request, reply) => {
      const lookup = parseMessage(lookupSchema, request.body);
      const cost = 1 + (lookup.ok ? lookup.value.tables.length : 0);
      const excess = await limiter.addressRequests.spend(limiter.addressOf(request.raw), cost);
      if (excess) return sendError(reply, 429, excess);
      return lookup.ok ? lookUp(service, lookup.value) : sendError(reply, 400, lookup.error);
    });
  });
}
