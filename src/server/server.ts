import type { AddressInfo } from 'node:net';
import Fastify from 'fastify';
import { PROTOCOL_VERSION, type ServerInfo } from '../protocol/info.ts';
import { type Addresses, addressesOf, invitationFor } from './http/reach.ts';
import { addSecurityHeaders, BUILT_WEB_APP, serveWebApp } from './http/web-app.ts';

export interface ServerOptions {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly databaseUrl?: string;
  readonly publicUrl?: string;
  readonly trustProxy?: string;
  readonly expireDays: number;
  readonly logLevel: string;
}

export interface RunningServer {
  readonly addresses: Addresses;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const app = Fastify({ logger: { level: options.logLevel, stream: process.stderr }, disableRequestLogging: true });
  const addresses = (): Addresses =>
    addressesOf(options.host, (app.server.address() as AddressInfo).port, options.publicUrl);
  await addSecurityHeaders(app);
  await serveWebApp(app, BUILT_WEB_APP);
  app.get('/healthz', () => ({ ok: true }));
  app.get(
    '/api/info',
    (request): ServerInfo => ({
      name: 'kings-corner',
      protocol: PROTOCOL_VERSION,
      ...invitationFor(request.hostname, addresses(), options.publicUrl),
      expiryDays: options.expireDays,
    }),
  );
  await app.listen({ port: options.port, host: options.host });
  return { addresses: addresses(), close: () => app.close() };
}
