import { io, type Socket } from 'socket.io-client';
import type { ErrorCode, ProtocolError } from '../../../protocol/errors.ts';
import type { Answer, ClientEvents, ServerEvents } from '../../../protocol/events.ts';
import type { Request } from '../../../protocol/requests.ts';
import { fail, type Result } from '../../../rules/result.ts';

/** A refusal by the server, or no answer at all. */
export type Trouble = ErrorCode | 'offline';

export type Outcome = Result<Answer, { readonly code: Trouble; readonly retryAfterMs?: number }>;

export const NO_ANSWER: Outcome = fail({ code: 'offline' });

export interface WireEvents extends Omit<ServerEvents, 'refused'> {
  /** There is a new connection, or an old one that has slept and must prove itself. */
  connected(): void;
  lost(trouble: Trouble): void;
}

/** A connection to the server that mends itself, and that knows nothing of tables. */
export interface Wire {
  /** Sends a request once. Never rejects. */
  readonly ask: (request: Request) => Promise<Outcome>;
  readonly close: () => void;
}

export type Connect = (events: WireEvents) => Wire;

/** A connection that is silent for this long after a request is taken for dead. */
const ANSWER_MS = 8000;
const RECONNECT_MS = 4000;
const SOCKET_FIRST = ['websocket', 'polling'];
const POLLING_FIRST = SOCKET_FIRST.toReversed();

export function connect(events: WireEvents): Wire {
  const socket: Socket<ServerEvents, ClientEvents> = io({
    path: new URL('socket.io', location.href).pathname,
    transports: SOCKET_FIRST,
    tryAllTransports: true,
    forceNew: true,
    timeout: ANSWER_MS,
    reconnectionDelay: 500,
    reconnectionDelayMax: RECONNECT_MS,
  });
  const closing = new AbortController();
  const { signal } = closing;

  function reconnect(): void {
    if (!signal.aborted) socket.disconnect().connect();
  }

  function lose(trouble: Trouble): void {
    if (signal.aborted) return;
    events.lost(trouble);
    // Socket.IO gives up for good once the server itself has turned it away.
    if (!socket.active) setTimeout(() => socket.active || reconnect(), RECONNECT_MS);
  }

  function wake(): void {
    if (document.hidden) return;
    if (socket.connected) events.connected();
    else reconnect();
  }

  socket.on('connect', events.connected);
  socket.on('disconnect', () => lose('offline'));
  socket.on('connect_error', (error: Error & { data?: ProtocolError }) => {
    // Some networks swallow a WebSocket without refusing it, and Socket.IO tries another way only after a refusal.
    const wasSwallowed = error.message === 'timeout' && socket.io.opts.transports === SOCKET_FIRST;
    socket.io.opts.transports = wasSwallowed ? POLLING_FIRST : SOCKET_FIRST;
    lose(error.data?.code ?? 'offline');
  });
  socket.on('table', events.table);
  socket.on('reaction', events.reaction);
  socket.on('closed', events.closed);
  addEventListener('online', wake, { signal });
  document.addEventListener('visibilitychange', wake, { signal });

  return {
    async ask(request): Promise<Outcome> {
      // Socket.IO would keep the request, and send it on a new connection before any table is open there.
      if (!socket.connected) return NO_ANSWER;
      const { id } = socket;
      try {
        return await socket.timeout(ANSWER_MS).emitWithAck('request', request);
      } catch {
        if (socket.connected && socket.id === id) reconnect();
        return NO_ANSWER;
      }
    },
    close(): void {
      closing.abort();
      socket.disconnect();
    },
  };
}
