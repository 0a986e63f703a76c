import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server } from 'socket.io';
import { protocolError } from '../../protocol/errors.ts';
import type { ClientEvents, ServerEvents } from '../../protocol/events.ts';
import type { Limiter } from '../limits.ts';
import type { TableService } from '../live/service.ts';
import { Pacer } from '../pacer.ts';
import type { Relay } from '../storage/postgres.ts';
import { serveConnection } from './connection.ts';
import { textParser } from './encoder.ts';

/** Processes tell each other only codes and revisions. Each reads the table for itself, so no card is relayed. */
interface RelayEvents {
  changed(revisions: [code: string, revision: number][]): void;
}

export type Sockets = Server<ClientEvents, ServerEvents, RelayEvents>;

/** Keeps a notice below PostgreSQL's 8,000 bytes. */
const CHANGES_PER_NOTICE = 200;
const REQUESTS_PER_TURN = 16;

/** Another site's page must not use a visitor's browser to reach a server on their home network. */
function isOwnPage({ headers, url }: IncomingMessage, publicUrl?: string): boolean {
  // `j` asks for JSONP polling, which a script tag on any site can read, and for which it sends no Origin.
  if (new URL(url ?? '', 'http://localhost').searchParams.has('j')) return false;
  if (headers.origin === undefined) return true;
  const hostOf = (text = ''): string | null => (URL.canParse(text) ? new URL(text).host : null);
  const host = hostOf(headers.origin);
  return host !== null && [headers.host, headers['x-forwarded-host'], hostOf(publicUrl)].includes(host);
}

function relayChanges(io: Sockets, service: TableService): void {
  const unsent = new Map<string, number>();
  function send(): void {
    const changes = [...unsent];
    unsent.clear();
    while (changes.length > 0) io.serverSideEmit('changed', changes.splice(0, CHANGES_PER_NOTICE));
  }
  service.tables.on('saved', ({ code, revision, attendance }) => {
    if (Object.keys(attendance).every((id) => id === service.processes.ownId)) return;
    if (unsent.size === 0) setImmediate(send);
    unsent.set(code, revision);
  });
  io.on('changed', (changes) => {
    for (const [code, revision] of changes) void service.catchUp(code, revision);
  });
}

export function attachSockets(
  http: HttpServer,
  service: TableService,
  limiter: Limiter,
  relay: Relay | null,
  publicUrl?: string,
): Sockets {
  const io: Sockets = new Server(http, {
    ...(relay && { adapter: relay.adapter }),
    serveClient: false,
    parser: textParser,
    maxHttpBufferSize: limiter.limits.frameBytes,
    pingInterval: service.options.timing.ping,
    pingTimeout: service.options.timing.ping,
    connectTimeout: 10_000,
    async allowRequest(request, decide) {
      if (!isOwnPage(request, publicUrl)) return decide('Pages of other sites may not connect', false);
      const excess = await limiter.addressRequests.spend(limiter.addressOf(request));
      decide(excess?.message, !excess);
    },
  });

  // A connection's send queue is made long before it is used, so it is among the old objects, and whatever it points to
  // survives the cheap collections. Emptied, it no longer makes every snapshot wait for a full one.
  io.engine.on('flush', (_connection, packets: unknown[]) => queueMicrotask(() => packets.splice(0)));

  // Of the request that opened a connection only the address is kept: every full collection would walk all its headers.
  const addresses = new WeakMap<object, string>();
  io.engine.on('connection', (connection) => {
    addresses.set(connection, limiter.addressOf(connection.request));
    connection.request = null;
  });

  const pacer = new Pacer(REQUESTS_PER_TURN);
  io.use((socket, next) => {
    const address = addresses.get(socket.conn) as string;
    const release = limiter.admit(address);
    if (!release) {
      const data = protocolError('too-many-connections');
      return next(Object.assign(new Error(data.message), { data }));
    }
    if (socket.conn.readyState === 'closed') release();
    else socket.conn.once('close', release);
    socket.data.address = address;
    serveConnection(socket, address, service, limiter, pacer);
    next();
  });
  if (relay) relayChanges(io, service);
  return io;
}
