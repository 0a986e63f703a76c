import type { Socket } from 'socket.io';
import type { ProtocolError } from '../../protocol/errors.ts';
import { type Request, requestSchema } from '../../protocol/requests.ts';
import { fail, type Result } from '../../rules/result.ts';
import type { Backend } from '../backend/contract.ts';
import { jsonBytes } from '../json.ts';
import type { Limiter } from '../limits.ts';
import type { Client, EncodedReply } from '../live/clients.ts';
import { parseMessage } from '../parse.ts';
import { refuse } from '../table/state.ts';
import type { SendJson } from './encoder.ts';

interface Message {
  readonly request: Result<Request, ProtocolError>;
  readonly acknowledge?: SendJson;
}

/** These replay stored deals, so each counts as this many requests. */
const COSTS: Partial<Record<Request['type'], number>> = { record: 10, missed: 10, 'end-match': 10 };
const BEFORE_TABLE = Buffer.from('{"ok":true,"value":{"table":');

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

function replyJson(reply: EncodedReply): Uint8Array[] {
  if (!reply.ok) return [jsonBytes(reply)];
  const { table, ...rest } = reply.value;
  const others = JSON.stringify(rest).slice(1, -1);
  return [BEFORE_TABLE, table, Buffer.from(others ? `,${others}}}` : '}}')];
}

function respond(socket: Socket, reply: EncodedReply, acknowledge?: SendJson): void {
  if (acknowledge) acknowledge(...replyJson(reply));
  else if (reply.ok) socket.emit('table', reply.value.table);
  else socket.emit('refused', jsonBytes(reply.error));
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

  #receive(event: unknown, values: unknown[]): void {
    const { limits, connectionRequests, addressRequests } = this.#limiter;
    const { id, address } = this.#client;
    const acknowledge = typeof values.at(-1) === 'function' ? (values.pop() as SendJson) : undefined;
    const request = parseRequest(event, values, limits.messageBytes);
    const points = (request.ok && COSTS[request.value.type]) || 1;
    // One runaway client is stopped before it uses up the quota of its whole household.
    const excess = connectionRequests.spend(id, points) ?? addressRequests.spend(address, points);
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
