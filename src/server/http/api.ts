import type { FastifyInstance } from 'fastify';
import { PROTOCOL_VERSION, type ServerInfo } from '../../protocol/info.ts';
import { lookupSchema } from '../../protocol/requests.ts';
import type { Backend } from '../backend/contract.ts';
import type { Limiter } from '../limits.ts';
import { parseMessage } from '../parse.ts';
import { sendError, sendOutcome } from './errors.ts';
import { serveSeatApi } from './seat-api.ts';

type Hosting = (hostname: string) => Pick<ServerInfo, 'reach' | 'inviteBase' | 'lanCommand' | 'expiryDays'>;

export async function serveApi(
  server: FastifyInstance,
  backend: Backend,
  limiter: Limiter,
  hosting: Hosting,
): Promise<void> {
  const { engine, pushKey } = await backend.describe();
  await server.register(async (app) => {
    app.addHook('onRequest', async (_request, reply) => {
      reply.header('cache-control', 'no-store');
    });

    app.get('/healthz', async (_request, reply) => {
      const health = await backend.checkHealth();
      return health.ok ? { ok: true, database: engine } : sendOutcome(reply, health);
    });

    app.get(
      '/api/info',
      (request): ServerInfo => ({
        name: 'kings-corner',
        protocol: PROTOCOL_VERSION,
        ...hosting(request.hostname),
        pushKey,
      }),
    );

    serveSeatApi(app, backend, limiter);

    app.post('/api/tables', async (request, reply) => {
      const lookup = parseMessage(lookupSchema, request.body);
      const cost = 1 + (lookup.ok ? lookup.value.tables.length : 0);
      const excess = limiter.addressRequests.spend(limiter.addressOf(request.raw), cost);
      if (excess) return sendError(reply, 429, excess);
      return sendOutcome(reply, lookup.ok ? await backend.lookUp(lookup.value) : lookup);
    });
  });
}
