import type { ProtocolError } from '../../protocol/errors.ts';
import type { LookupAnswer } from '../../protocol/events.ts';
import type { MatchesAnswer } from '../../protocol/missed.ts';
import type { Subscribe, Unsubscribe } from '../../protocol/push.ts';
import type { Lookup, MatchesQuery, Request } from '../../protocol/requests.ts';
import type { Result } from '../../rules/result.ts';
import type { Limits } from '../limits.ts';
import type { Client, Clients, EncodedReply } from '../live/clients.ts';
import type { Engine } from '../storage/schema.ts';
import type { StorageOptions } from '../storage/store.ts';
import type { Timing } from '../timing.ts';

// The server is two threads. The gateway has the connections, and the backend the tables, the database and the bots.
// Each has a heap of its own, so a full garbage collection walks only a part of the server, and stops only that part.

export interface BackendOptions extends StorageOptions {
  readonly publicUrl?: string;
  readonly expireDays: number;
  readonly timing: Timing;
  readonly limits: Limits;
}

export type Answered<Value> = Promise<Result<Value, ProtocolError>>;

export type Revisions = [code: string, revision: number][];

/** What the gateway asks of the backend. A failure of the database is logged there, and answered `unavailable`. */
export interface Backend {
  describe(): Promise<{ readonly engine: Engine; readonly pushKey: string }>;
  /**
   * Is answered by a call of `reply`, and only then may the client's next one come. Were it returned, each snapshot
   * would outlive the young collections, in the discarded tables of the map of pending calls.
   */
  request(client: Client, request: Request): void;
  disconnect(clientId: string): void;
  /** Takes what other processes have stored. */
  catchUp(revisions: Revisions): void;
  /** Takes a reaction that was made through another process. */
  showReaction(code: string, json: string): void;
  checkHealth(): Answered<null>;
  lookUp(lookup: Lookup): Answered<LookupAnswer>;
  finishedMatches(query: MatchesQuery): Answered<MatchesAnswer>;
  subscribe(request: Subscribe, hostname: string): Answered<object>;
  unsubscribe(request: Unsubscribe): Answered<object>;
  /** Takes no more requests, and ends its own work. It still stores who leaves. */
  stop(): Promise<void>;
  /** Finishes the writes under way, and closes the database. */
  close(): Promise<void>;
}

/** What the backend asks of the gateway. It waits for none of it. */
export interface Gateway extends Clients {
  reply(clientId: string, reply: EncodedReply): void;
  relayRevisions(revisions: Revisions): void;
  relayReaction(code: string, json: string): void;
  log(level: 'info' | 'warn' | 'error', fields: object, message: string): void;
}
