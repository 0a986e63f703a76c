import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';
import { Quota } from './quota.ts';

/** Each rate is so many `points` in `duration` seconds. All are counted by each process for itself. */
export const LIMITS = {
  /** A larger request is refused with an error. */
  messageBytes: 8192,
  /** A larger one is not even read, and ends the connection. */
  frameBytes: 65_536,
  connectionsPerAddress: 500,
  requestsPerConnection: { points: 150, duration: 5 },
  reactionsPerConnection: { points: 5, duration: 10 },
  /** Socket requests, new connections and calls of the HTTP API together. */
  requestsPerAddress: { points: 3000, duration: 5 },
  guessesPerAddress: { points: 100, duration: 600 },
  tablesPerAddress: { points: 300, duration: 86_400 },
};

export type Limits = Readonly<typeof LIMITS>;

/** The quotas that only a look at the tables can charge. */
export class TableQuotas {
  readonly reactions: Quota;
  readonly guesses: Quota;
  readonly tables: Quota;

  constructor(limits: Limits) {
    this.reactions = new Quota(limits.reactionsPerConnection, 'too-fast');
    this.guesses = new Quota(limits.guessesPerAddress, 'too-many-guesses');
    this.tables = new Quota(limits.tablesPerAddress, 'too-many-tables');
  }
}

/** One home has a whole IPv6 /64, so that counts as one address. */
export function householdOf(address: string): string {
  if (!isIPv6(address)) return address;
  // A zone, as in fe80::1%eth0:1, may hold characters that the parser refuses.
  const parsed = ipaddr.process(address.replace(/%.*/, ''));
  return parsed.kind() === 'ipv4' ? parsed.toString() : parsed.toNormalizedString().split(':', 4).join(':');
}

/** Counts the connections and requests of each client and each address. Addresses are kept in memory only. */
export class Limiter {
  readonly limits: Limits;
  readonly trusts: (address: string, hop: number) => boolean;
  readonly connectionRequests: Quota;
  readonly addressRequests: Quota;
  readonly #connections = new Map<string, number>();

  /** Without `trustProxy`, X-Forwarded-For is ignored, since any client can send it. */
  constructor(limits: Limits, trustProxy: readonly string[] = []) {
    this.limits = limits;
    this.trusts = proxyAddr.compile([...trustProxy]);
    this.connectionRequests = new Quota(limits.requestsPerConnection, 'too-fast');
    this.addressRequests = new Quota(limits.requestsPerAddress, 'too-fast');
  }

  addressOf(request: IncomingMessage): string {
    return householdOf(proxyAddr(request, this.trusts) ?? '');
  }

  /** Counts a connection, and gives the way to count it out again; null if the address has too many. */
  admit(address: string): (() => void) | null {
    const count = (): number => this.#connections.get(address) ?? 0;
    if (count() >= this.limits.connectionsPerAddress) return null;
    this.#connections.set(address, count() + 1);
    return () => {
      if (count() > 1) this.#connections.set(address, count() - 1);
      else this.#connections.delete(address);
    };
  }
}
