import type { MessagePort, Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import type { Backend, Gateway } from './contract.ts';

type Port = MessagePort | Worker;
type Call = (...values: unknown[]) => unknown;

/** The calls that get no answer. */
const ONE_WAY = {
  backend: ['request', 'disconnect', 'catchUp', 'showReaction'] satisfies (keyof Backend)[],
  gateway: ['reply', 'emit', 'drop', 'relayRevisions', 'relayReaction', 'log'] satisfies (keyof Gateway)[],
};
const ONE_WAY_NAMES = new Set<string>(Object.values(ONE_WAY).flat());

/** birpc would swallow the error of a one-way call. It is a bug, so it is left unhandled like any other. */
function unguarded(call: Call): Call {
  return (...values) => void (async () => call(...values))();
}

/** The calls of one turn of the event loop travel together, since waking a thread costs more than any of them. */
function batchedPost(port: Port): (message: unknown) => void {
  const batch: unknown[] = [];
  return (message) => {
    if (batch.push(message) === 1) setImmediate(() => port.postMessage(batch.splice(0)));
  };
}

/** Calls start in the order of sending, so a reply is never overtaken by a later snapshot. */
function link<Remote extends object>(port: Port, local: object, oneWay: (keyof Remote)[]): BirpcReturn<Remote, object> {
  return createBirpc<Remote, object>(local, {
    post: batchedPost(port),
    on(receive) {
      port.on('message', (batch: unknown[]) => {
        for (const message of batch) receive(message);
      });
    },
    eventNames: oneWay,
    resolver: (name, call) => (ONE_WAY_NAMES.has(name) ? unguarded(call) : call),
    // The database has time limits of its own, and a thread that dies takes the process with it.
    timeout: -1,
  });
}

export function linkToBackend(port: Port, gateway: Gateway): Backend {
  return link<Backend>(port, gateway, ONE_WAY.backend);
}

/** `makeBackend` is given the gateway that it may call. */
export function linkToGateway(port: Port, makeBackend: (gateway: Gateway) => Backend): Gateway {
  const gateway = link<Gateway>(port, {}, ONE_WAY.gateway);
  Object.assign(gateway.$functions, makeBackend(gateway));
  return gateway;
}
