import type { MessagePort, Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { Backend, Gateway } from './contract.ts';

type Port = MessagePort | Worker;
type OneWayCall = [name: string, values: unknown[]];
type OneWayCalls = Record<string, (...values: unknown[]) => void>;

/** The calls that get no answer. Every move makes three, so they skip birpc and its promises. */
const ONE_WAY = {
  backend: ['request', 'disconnect', 'catchUp', 'showReaction'] satisfies (keyof Backend)[],
  gateway: ['reply', 'emit', 'drop', 'relayRevisions', 'relayReaction', 'log'] satisfies (keyof Gateway)[],
};

/** The calls of one turn of the event loop travel together, since waking a thread costs more than any of them. */
function batchedPost(port: Port): (message: unknown) => void {
  const batch: unknown[] = [];
  return (message) => {
    if (batch.push(message) === 1) setImmediate(() => port.postMessage(batch.splice(0)));
  };
}

/** One-way calls start in the order of sending, so a reply is never overtaken by a later snapshot. */
function link<Remote extends object>(port: Port, local: object, oneWay: string[]): Remote {
  const post = batchedPost(port);
  const startCall = ([name, values]: OneWayCall): void => (local as OneWayCalls)[name](...values);
  const answeredCalls = createBirpc<Remote, object>(local, {
    post,
    on(receive) {
      port.on('message', (batch: unknown[]) => {
        for (const message of batch) {
          if (Array.isArray(message)) startCall(message as OneWayCall);
          else receive(message);
        }
      });
    },
    // The database has time limits of its own, and a thread that dies takes the process with it.
    timeout: -1,
  });
  const oneWayCalls: OneWayCalls = Object.fromEntries(
    oneWay.map((name) => [name, (...values: unknown[]) => post([name, values])]),
  );
  return Object.setPrototypeOf(oneWayCalls, answeredCalls);
}

export function linkToBackend(port: Port, gateway: Gateway): Backend {
  return link<Backend>(port, gateway, ONE_WAY.backend);
}

/** `makeBackend` is given the gateway that it may call. */
export function linkToGateway(port: Port, makeBackend: (gateway: Gateway) => Backend): Gateway {
  const backend = {};
  const gateway = link<Gateway>(port, backend, ONE_WAY.gateway);
  Object.assign(backend, makeBackend(gateway));
  return gateway;
}
