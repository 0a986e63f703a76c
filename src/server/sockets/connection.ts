import type { Socket } from 'socket.io';
import type { ProtocolError } from '../../protocol/errors.ts';
import { type Request, requestSchema } from '../../protocol/requests.ts';
import { fail, type Result } from '../../rules/result.ts';
import type { Backend } from '../backend/contract.ts';
import { jsonWith } from '../json.ts';
import type { Limiter } from '../limits.ts';
import type { Client, EncodedReply } from '../live/clients.ts';
import { parseMessage } from '../parse.ts';
import { refuse } from '../table/state.ts';

type Acknowledge = (json: string) => void;

interface Message {
  readonly request: Result<Request, ProtocolError>;
  readonly acknowledge?: Acknowledge;
}

/** These replay stored deals, so each counts as this many requests. */
const COSTS: Partial<Record<Request['type'], number>> = { record: 10, missed: 10, 'end-match': 10 };

function isLargerThan(bytes: number, message: unknown): boolean {
  try {
    return Buffer.byteLength(JSON.stringify(message)) > bytes;
  } catch {
    // Nested too deeply to be measured.
    return true;
  }
}

function parseRequest(event: unknown, values: unknown[], maxBytes: number): Result<Request, ProtocolError> {
  if (isLargerThan(maxBytes, values)) return refuse('too-large', { message: `A request is at most ${maxBytes} bytes` });
  if (event !== 'request') return refuse('bad-request', { message: 'The only event is "request"' });
  return parseMessage(requestSchema, values[0]);
}

function replyJson(reply: EncodedReply): string {
  if (!reply.ok) return JSON.stringify(reply);
  const { table, ...rest } = reply.value;
  return `{"ok":true,"value":${jsonWith(rest, `"table":${table}`)}}`;
}

function respond(socket: Socket, reply: EncodedReply, acknowledge?: Acknowledge): void {
  if (acknowledge) acknowledge(replyJson(reply));
  else if (reply.ok) socket.emit('table', reply.value.table);
  else socket.emit('refused', JSON.stringify(reply.error));
}

/** Answers every message on a socket, in the order of arrival. */
export class Connection {
  readonly #socket: Socket;
  readonly #client: Client;
  readonly #backend: Backend;
  readonly #limiter: Limiter;
  /** The first is with the backend. */
  readonly #unanswered: Message[] = [];

  constructor(socket: Socket, address: string, backend: Backend, limiter: Limiter) {
    this.#socket = socket;
    this.#client = { id: socket.id, address };
    this.#backend = backend;
    this.#limiter = limiter;
    socket.onAny((event: unknown, ...values: unknown[]) => this.#receive(event, values));
    socket.on('disconnect', () => backend.disconnect(socket.id));
  }

  /** Answers the oldest message, and takes up the next. */
  reply(reply: EncodedReply): void {
    respond(this.#socket, reply, this.#unanswered.shift()?.acknowledge);
    this.#takeUpOldest();
  }

  async #receive(event: unknown, values: unknown[]): Promise<void> {
    const { limits, connectionRequests, addressRequests } = this.#limiter;
    const { id, address } = this.#client;
    const acknowledge = typeof values.at(-1) === 'function' ? (values.pop() as Acknowledge) : undefined;
    const request = parseRequest(event, values, limits.messageBytes);
    const points = (request.ok && COSTS[request.value.type]) || 1;
    // One runaway client is stopped before it uses up the quota of its whole household.
    const excess = (await connectionRequests.spend(id, points)) ?? (await addressRequests.spend(address, points));
    // A flood is refused at once, so that it cannot pile up behind a slow database.
    if (excess) respond(this.#socket, fail(excess), acknowledge);
    else if (this.#unanswered.push({ request, acknowledge }) === 1) this.#takeUpOldest();
  }

  #takeUpOldest(): void {
    const request = this.#unanswered[0]?.request;
    // The backend has been told of a client that is gone, and would take it for a new one.
    if (!request || this.#socket.disconnected) return;
    if (request.ok) this.#backend.request(this.#client, request.value);
    else this.reply(request);
  }
}
