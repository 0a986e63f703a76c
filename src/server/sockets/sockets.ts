import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { protocolError } from '../../protocol/errors.ts';
import type { ServerEvents } from '../../protocol/events.ts';
import type { Backend, Gateway, Revisions } from '../backend/contract.ts';
import type { Limiter } from '../limits.ts';
import { Connection } from './connection.ts';
import { jsonParser, type SendJson } from './encoder.ts';
import { attachFrames, type QueuedPacket } from './packet-bytes.ts';

/** Processes tell each other only codes, revisions and reactions. Each reads the table for itself, so no card is relayed. */
interface RelayEvents {
  changed(revisions: Revisions): void;
  reacted(code: string, json: string): void;
}

type Sockets = Server<object, Record<keyof ServerEvents, SendJson>, RelayEvents, { connection: Connection }>;

interface SocketOptions {
  readonly limiter: Limiter;
  readonly ping: number;
  readonly publicUrl?: string;
}

/** Another site's page must not use a visitor's browser to reach a server on their home network. */
function isOwnPage({ headers, url }: IncomingMessage, publicUrl?: string): boolean {
  // `j` asks for JSONP polling, which a script tag on any site can read, and for which it sends no Origin.
  if (new URL(url ?? '', 'http://localhost').searchParams.has('j')) return false;
  if (headers.origin === undefined) return true;
  const hostOf = (text = ''): string | null => (URL.canParse(text) ? new URL(text).host : null);
  const host = hostOf(headers.origin);
  return host !== null && [headers.host, headers['x-forwarded-host'], hostOf(publicUrl)].includes(host);
}

/** The backend's way to the clients, and to other processes. */
export function socketGateway(io: Sockets): Omit<Gateway, 'log'> {
  const { sockets } = io.of('/');
  return {
    reply: (clientId, reply) => sockets.get(clientId)?.data.connection.reply(reply),
    emit: (clientId, event, json) => sockets.get(clientId)?.emit(event, json),
    drop: (clientId) => sockets.get(clientId)?.conn.close(),
    relayRevisions: (revisions) => io.serverSideEmit('changed', revisions),
    relayReaction: (code, json) => io.serverSideEmit('reacted', code, json),
  };
}

export function attachSockets(http: HttpServer, { limiter, ping, publicUrl }: SocketOptions): Sockets {
  const io: Sockets = new Server(http, {
    serveClient: false,
    parser: jsonParser,
    maxHttpBufferSize: limiter.limits.frameBytes,
    pingInterval: ping,
    pingTimeout: ping,
    connectTimeout: 10_000,
    allowRequest(request, decide) {
      if (!isOwnPage(request, publicUrl)) return decide('Pages of other sites may not connect', false);
      const excess = limiter.addressRequests.spend(limiter.addressOf(request));
      decide(excess?.message, !excess);
    },
  });

  io.engine.on('flush', ({ transport }: Socket['conn'], packets: QueuedPacket[]) => {
    if (transport.name === 'websocket') attachFrames(packets);
    // A send queue is made long before it is used, so it is among the old objects, and whatever it points to survives
    // the cheap collections. Emptied, it no longer makes every snapshot wait for a full one.
    queueMicrotask(() => packets.splice(0));
  });
  return io;
}

export function serveSockets(io: Sockets, backend: Backend, limiter: Limiter): void {
  io.use((socket, next) => {
    const address = limiter.addressOf(socket.request);
    const release = limiter.admit(address);
    if (!release) {
      const data = protocolError('too-many-connections');
      return next(Object.assign(new Error(data.message), { data }));
    }
    if (socket.conn.readyState === 'closed') release();
    else socket.conn.once('close', release);
    socket.data.connection = new Connection(socket, address, backend, limiter);
    next();
  });
  io.on('changed', (revisions) => backend.catchUp(revisions));
  io.on('reacted', (code, json) => backend.showReaction(code, json));
}
