import type { MessagePort } from 'node:worker_threads';
import { ok } from '../../rules/result.ts';
import { TableQuotas } from '../limits.ts';
import { TableService } from '../live/service.ts';
import { Sessions } from '../live/sessions.ts';
import { failureReporter } from '../log.ts';
import { isBrowserPushService } from '../push/endpoints.ts';
import { Notifier, type NotifierOptions } from '../push/notifier.ts';
import { Vapid } from '../push/vapid.ts';
import { Store } from '../storage/store.ts';
import { refuse } from '../table/state.ts';
import { DAY } from '../timing.ts';
import type { Answered, Backend, BackendOptions, Gateway } from './contract.ts';
import { linkToGateway } from './link.ts';
import { finishedMatches, lookUp } from './queries.ts';
import { relayChanges } from './relay.ts';
import { subscribe, unsubscribe } from './subscribing.ts';

type Options = BackendOptions & Partial<Pick<NotifierOptions, 'isPushService'>>;

function backendFor(store: Store, vapid: Vapid, gateway: Gateway, options: Options): Backend {
  const { timing, publicUrl, isPushService = isBrowserPushService } = options;
  const { subscriptions } = store;
  const report = failureReporter((fields, message) => gateway.log('error', fields, message));
  const notifier = new Notifier({ subscriptions, vapid, timing, report, publicUrl, isPushService });
  const service = new TableService({
    store,
    clients: gateway,
    timing,
    lifetime: options.expireDays * DAY,
    report,
    onExpired: (tables) => gateway.log('info', { tables }, 'Deleted closed and abandoned tables'),
  });
  const sessions = new Sessions(service, new TableQuotas(options.limits));
  if (store.engine === 'postgres') relayChanges(service, gateway);

  function orUnavailable<Value>(answer: Answered<Value>, failure = 'An HTTP request failed'): Answered<Value> {
    return answer.catch((error: unknown) => {
      report(failure, error);
      return refuse('unavailable');
    });
  }

  return {
    describe: async () => ({ engine: store.engine, pushKey: vapid.publicKey }),
    async request(client, request) {
      gateway.reply(client.id, await orUnavailable(sessions.handle(client, request), 'A request could not be stored'));
    },
    disconnect: (clientId) => sessions.end(clientId),
    catchUp(revisions) {
      for (const [code, revision] of revisions) void service.catchUp(code, revision);
    },
    showReaction: (code, json) => service.rooms.showReaction(code, json),
    // Healthy means that a move could be stored, so this tries a write.
    checkHealth: () => orUnavailable(service.processes.heartbeat().then(() => ok(null))),
    lookUp: (lookup) => orUnavailable(lookUp(service, lookup).then(ok)),
    finishedMatches: (query) => orUnavailable(finishedMatches(store, query).then(ok)),
    subscribe: (request, hostname) => orUnavailable(subscribe(service, notifier, request, hostname)),
    unsubscribe: (request) => orUnavailable(unsubscribe(store, request)),
    async stop() {
      await Promise.all([service.close(), notifier.close()]);
    },
    async close() {
      await service.tables.idle();
      await store.close().catch((error) => report('The database did not close', error));
    },
  };
}

/** Opens the database, and then answers the gateway at the other end of the port. */
export async function serveBackend(port: MessagePort, options: Options): Promise<Gateway> {
  const store = await Store.open(options);
  const vapid = await Vapid.open(store.secrets).catch((error) => store.close().then(() => Promise.reject(error)));
  return linkToGateway(port, (gateway) => backendFor(store, vapid, gateway, options));
}
