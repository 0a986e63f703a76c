import type { AddressInfo, Socket } from 'node:net';
import Fastify, { type FastifyBaseLogger, LogController } from 'fastify';
import { serveApi } from './http/api.ts';
import { clientErrorHandler, errorHandler, notFoundHandler } from './http/errors.ts';
import { type Addresses, addressesOf, invitationFor } from './http/reach.ts';
import { addSecurityHeaders, BUILT_WEB_APP, serveWebApp } from './http/web-app.ts';
import { LIMITS, Limiter, type Limits } from './limits.ts';
import { TableService } from './live/service.ts';
import { failureReporter, type Report } from './log.ts';
import { isBrowserPushService } from './push/endpoints.ts';
import { Notifier } from './push/notifier.ts';
import { Vapid } from './push/vapid.ts';
import { attachSockets } from './sockets/sockets.ts';
import { openRelay } from './storage/postgres.ts';
import { type StorageOptions, Store } from './storage/store.ts';
import { DAY, TIMING, type Timing } from './timing.ts';

const CLOSE_TIMEOUT_MS = 1000;

export interface ServerOptions extends StorageOptions {
  readonly port: number;
  readonly host: string;
  readonly publicUrl?: string;
  readonly trustProxy?: readonly string[];
  readonly expireDays: number;
  readonly logLevel: string;
  /** What the lobby tells the host to run, while only this computer can open the game. */
  readonly lanCommand?: string;
  readonly webApp?: string;
  readonly timing?: Partial<Timing>;
  readonly limits?: Partial<Limits>;
  /** Which push endpoints may be called, in place of the browsers' own services. */
  readonly isPushService?: (endpoint: string) => boolean;
}

export interface RunningServer {
  readonly addresses: Addresses;
  readonly log: FastifyBaseLogger;
  /** Finishes the writes under way, and drops clients in a way that makes them connect again. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, port, publicUrl, databaseUrl, lanCommand = null } = options;
  const limiter = new Limiter({ ...LIMITS, ...options.limits }, options.trustProxy);
  const app = Fastify({
    logger: { level: options.logLevel, stream: process.stderr },
    // A log of requests would be a log of who plays when.
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: limiter.trusts,
    bodyLimit: limiter.limits.messageBytes,
    requestTimeout: 30_000,
    forceCloseConnections: true,
    // Closing connections at once leaves no request to be refused in another shape.
    return503OnClosing: false,
    frameworkErrors: (...failure) => onError(...failure),
    clientErrorHandler,
  });
  const report: Report = failureReporter(app.log);
  const onError = errorHandler(report);
  app.setErrorHandler(onError).setNotFoundHandler(notFoundHandler);
  const store = await Store.open(options);
  const vapid = await Vapid.open(store.secrets).catch((error) => store.close().then(() => Promise.reject(error)));
  const timing = { ...TIMING, ...options.timing };
  const { isPushService = isBrowserPushService } = options;
  const notifier = new Notifier({
    subscriptions: store.subscriptions,
    vapid,
    timing,
    report,
    publicUrl,
    isPushService,
  });
  const service = new TableService({
    store,
    timing,
    lifetime: options.expireDays * DAY,
    report,
    onExpired: (tables) => app.log.info({ tables }, 'Deleted closed and abandoned tables'),
  });
  const relay = databaseUrl ? openRelay(databaseUrl, (error) => report('Other processes cannot be told', error)) : null;
  const io = attachSockets(app.server, service, limiter, relay, publicUrl);
  const addresses = (): Addresses => addressesOf(host, (app.server.address() as AddressInfo).port, publicUrl);

  const connections = new Set<Socket>();
  app.server.on('connection', (socket) => connections.add(socket.once('close', () => connections.delete(socket))));

  async function close(): Promise<void> {
    app.log.info('Stopping');
    await Promise.all([service.close(), notifier.close()]);
    // A sleeping phone never answers the goodbye.
    const cutOff = setTimeout(() => {
      for (const socket of connections) socket.destroy();
    }, CLOSE_TIMEOUT_MS);
    await Promise.all([io.close(), app.close()]);
    clearTimeout(cutOff);
    await service.tables.idle();
    await Promise.all([relay?.close(), store.close().catch((error) => report('The database did not close', error))]);
  }

  try {
    await addSecurityHeaders(app);
    await serveWebApp(app, options.webApp ?? BUILT_WEB_APP);
    await serveApi(app, service, limiter, notifier, (hostname) => ({
      ...invitationFor(hostname, addresses(), publicUrl),
      lanCommand,
    }));
    await app.listen({ port, host });
  } catch (error) {
    await close();
    throw error;
  }
  return { addresses: addresses(), log: app.log, close };
}
