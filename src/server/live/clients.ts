import type { ProtocolError } from '../../protocol/errors.ts';
import type { Answer, ServerEvents } from '../../protocol/events.ts';
import type { Result } from '../../rules/result.ts';

/** One connection. */
export interface Client {
  readonly id: string;
  readonly address: string;
}

/** The way to the clients' sockets. One that has gone is passed over. */
export interface Clients {
  emit(clientId: string, event: keyof ServerEvents, json: Uint8Array): void;
  /** Ends a connection in a way that makes its client connect again. */
  drop(clientId: string): void;
}

/** A reply whose snapshot is JSON already, since bytes are far cheaper to pass between threads. */
export type EncodedReply = Result<Omit<Answer, 'table'> & { readonly table: Uint8Array }, ProtocolError>;
