import { isIP, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import type { Reach, ServerInfo } from '../../protocol/info.ts';

const REACH_OF_RANGE: Record<string, Reach> = {
  loopback: 'computer',
  unspecified: 'computer',
  private: 'network',
  linkLocal: 'network',
  uniqueLocal: 'network',
  carrierGradeNat: 'network',
};
const PRIVATE_NAME = /^[^.]+$|\.(local|localdomain|lan|home|home\.arpa|internal|test|fritz\.box)$/;

/** From where a host name or address can be opened. */
export function reachOf(hostname: string): Reach {
  const host = hostname.toLowerCase().replace(/^\[|\]$|\.$/g, '');
  if (isIP(host)) return REACH_OF_RANGE[ipaddr.process(host.replace(/%.*/, '')).range()] ?? 'public';
  if (/(^|\.)localhost$/.test(host)) return 'computer';
  return PRIVATE_NAME.test(host) ? 'network' : 'public';
}

const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun|tailscale|wg|zt)/i;

/** This computer's IPv4 addresses, the one that a phone on the same Wi-Fi most likely reaches first. */
export function networkAddresses(interfaces = networkInterfaces()): string[] {
  const doubt = (name: string, address: string): number =>
    (VIRTUAL_INTERFACE.test(name) || address.startsWith('169.254.') ? 2 : 0) + (address.startsWith('192.168.') ? 0 : 1);
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) =>
      entries
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, doubt: doubt(name, address) })),
    )
    .sort((one, other) => one.doubt - other.doubt)
    .map(({ address }) => address);
}

export interface Addresses {
  /** For a browser on this computer. */
  readonly local: string;
  /** For other devices, best first; none if the server listens on loopback and has no public address. */
  readonly shared: readonly string[];
}

export function addressesOf(host: string, port: number, publicUrl?: string): Addresses {
  const url = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  const everywhere = host === '0.0.0.0' || host === '::';
  const local = url(everywhere ? '127.0.0.1' : host);
  if (publicUrl) return { local, shared: [publicUrl] };
  if (everywhere) return { local, shared: networkAddresses().map(url) };
  return { local, shared: reachOf(host) === 'computer' ? [] : [local] };
}

/** The best address for an invitation from a page that was opened as `hostname`, and how far it reaches. */
export function invitationFor(
  hostname: string,
  { shared }: Addresses,
  publicUrl?: string,
): Pick<ServerInfo, 'reach' | 'inviteBase'> {
  const inviteBase = publicUrl ?? (reachOf(hostname) === 'computer' ? (shared.at(0) ?? null) : null);
  return { reach: reachOf(inviteBase ? new URL(inviteBase).hostname : hostname), inviteBase };
}
