import type { Request } from '../../protocol/requests.ts';
import type { TableQuotas } from '../limits.ts';
import { refuse } from '../table/state.ts';
import type { Client, EncodedReply } from './clients.ts';
import { Pacer } from './pacer.ts';
import type { TableService } from './service.ts';
import { Session } from './session.ts';

const REQUESTS_PER_TURN = 16;

/** The session of each client, from its first request until it disconnects. */
export class Sessions {
  readonly #sessions = new Map<string, Session>();
  readonly #pacer = new Pacer(REQUESTS_PER_TURN);
  readonly #service: TableService;
  readonly #quotas: TableQuotas;

  constructor(service: TableService, quotas: TableQuotas) {
    this.#service = service;
    this.#quotas = quotas;
  }

  /** Rejects if the database fails. */
  async handle(client: Client, request: Request): Promise<EncodedReply> {
    const session = this.#sessions.get(client.id) ?? this.#begin(client);
    await this.#pacer.wait();
    // The client sends again what still matters, once it is connected again.
    if (!this.#sessions.has(client.id) || this.#service.closing) return refuse('unavailable');
    try {
      return await session.handle(request);
    } finally {
      // The request may have opened a table after its client had gone.
      if (!this.#sessions.has(client.id)) session.leave();
    }
  }

  end(clientId: string): void {
    this.#sessions.get(clientId)?.leave();
    this.#sessions.delete(clientId);
  }

  #begin(client: Client): Session {
    const session = new Session(client, this.#service, this.#quotas);
    this.#sessions.set(client.id, session);
    return session;
  }
}
