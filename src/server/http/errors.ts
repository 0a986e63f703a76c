import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { type ErrorCode, type ProtocolError, protocolError } from '../../protocol/errors.ts';
import type { Result } from '../../rules/result.ts';
import type { Report } from '../log.ts';

// Every HTTP failure has the one documented shape, whether a route, the router or Node's parser finds it.

/** What a route gives. */
export type Answered<Value = object> = Promise<Result<Value, ProtocolError>>;

function sendError(reply: FastifyReply, status: number, error: ProtocolError): FastifyReply {
  if (error.retryAfterMs) reply.header('retry-after', Math.ceil(error.retryAfterMs / 1000));
  return reply.code(status).type('application/json').header('cache-control', 'no-store').send({ error });
}

const REFUSAL_STATUS: Partial<Record<ErrorCode, number>> = {
  'wrong-token': 403,
  'not-admin': 403,
  unavailable: 503,
};

export function sendOutcome(reply: FastifyReply, outcome: Result<object, ProtocolError>): FastifyReply {
  if (outcome.ok) return reply.send(outcome.value);
  const { error } = outcome;
  return sendError(reply, error.retryAfterMs === undefined ? (REFUSAL_STATUS[error.code] ?? 400) : 429, error);
}

function errorFor(status: number): ProtocolError {
  return protocolError(status === 413 || status === 431 ? 'too-large' : 'bad-request');
}

export function errorHandler(report: Report): (error: FastifyError, request: unknown, reply: FastifyReply) => void {
  return (error, _request, reply) => {
    const { statusCode = 503 } = error;
    if (statusCode < 500) return void sendError(reply, statusCode, errorFor(statusCode));
    report('An HTTP request failed', error);
    sendError(reply, 503, protocolError('unavailable'));
  };
}

/** A mistyped page is answered in words, since a person is reading. */
export function notFoundHandler(request: FastifyRequest, reply: FastifyReply): FastifyReply {
  return request.url.startsWith('/api/')
    ? sendError(reply, 404, protocolError('bad-request', { message: 'There is no such route' }))
    : reply.code(404).type('text/plain').send('There is no such page.\n');
}

const PARSER_STATUS: Record<string, number> = { HPE_HEADER_OVERFLOW: 431, ERR_HTTP_REQUEST_TIMEOUT: 408 };

/** Answers what never became a request, so there is only the socket to write to. */
export function clientErrorHandler({ code }: { code: string }, socket: Socket): void {
  const status = PARSER_STATUS[code] ?? 400;
  const body = JSON.stringify({ error: errorFor(status) });
  const headers = `Connection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
  if (socket.writable) socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${body}`);
  socket.destroy();
}
