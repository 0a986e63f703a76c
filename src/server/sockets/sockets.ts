import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server } from 'socket.io';
import { protocolError } from '../../protocol/errors.ts';
import type { Services } from '../live/services.ts';
import { serveConnection } from './connection.ts';

/** Another site's page must not use a visitor's browser to reach a server on their home network. */
function isOwnPage({ headers, url }: IncomingMessage, publicUrl?: string): boolean {
  // `j` asks for JSONP polling, which a script tag on any site can read, and for which it sends no Origin.
  if (new URL(url ?? '', 'http://localhost').searchParams.has('j')) return false;
  if (headers.origin === undefined) return true;
  const hostOf = (text = ''): string | null => (URL.canParse(text) ? new URL(text).host : null);
  const host = hostOf(headers.origin);
  return host !== null && [headers.host, headers['x-forwarded-host'], hostOf(publicUrl)].includes(host);
}

/** Lets clients connect, within the limits of their address. */
export function serveSockets(http: HttpServer, services: Services, publicUrl?: string): Server {
  const { limiter, timing } = services;
  const io = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: limiter.limits.frameBytes,
    pingInterval: timing.ping,
    pingTimeout: timing.ping,
    connectTimeout: 10_000,
    async allowRequest(request, decide) {
      if (!isOwnPage(request, publicUrl)) return decide('Pages of other sites may not connect', false);
      const excess = await limiter.addressRequests.spend(limiter.addressOf(request));
      decide(excess?.message, !excess);
    },
  });

  // Engine.IO drops a write buffer still full. Made at the send before, it is already among V8's old objects, so its
  // snapshots would stay in memory until a full collection. They were three quarters of all such garbage.
  io.engine.on('flush', (_socket, packets: unknown[]) => queueMicrotask(() => packets.splice(0)));

  io.use((socket, next) => {
    const address = limiter.addressOf(socket.request);
    const release = limiter.admit(address);
    if (!release) {
      const data = protocolError('too-many-connections');
      return next(Object.assign(new Error(data.message), { data }));
    }
    if (socket.conn.readyState === 'closed') release();
    else socket.conn.once('close', release);
    serveConnection({ socket, address }, services);
    next();
  });
  return io;
}
