import type { ProtocolError } from '../../protocol/errors.ts';
import type { Reply } from '../../protocol/events.ts';
import { type Request, requestSchema } from '../../protocol/requests.ts';
import { fail, type Result } from '../../rules/result.ts';
import type { Limiter } from '../limits.ts';
import type { Subscriber } from '../live/rooms.ts';
import type { TableService } from '../live/service.ts';
import type { Pacer } from '../pacer.ts';
import { parseMessage } from '../parse.ts';
import { refuse } from '../table/state.ts';
import { Session } from './session.ts';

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

/** Answers every message on a socket, in the order of arrival. */
export function serveConnection(
  socket: Subscriber['socket'],
  address: string,
  service: TableService,
  limiter: Limiter,
  pacer: Pacer,
): void {
  const session = new Session(socket, address, service, limiter);
  let queue: Promise<unknown> = Promise.resolve();

  async function spend(points: number): Promise<ProtocolError | null> {
    // One runaway client is stopped before it uses up the quota of its whole household.
    return (
      (await limiter.connectionRequests.spend(socket.id, points)) ?? limiter.addressRequests.spend(address, points)
    );
  }

  async function answer(request: Result<Request, ProtocolError>, excess: ProtocolError | null): Promise<Reply> {
    if (excess) return fail(excess);
    if (!request.ok) return request;
    await pacer.wait();
    // The client sends again what still matters, once it is connected again.
    if (socket.disconnected || service.closing) return refuse('unavailable');
    return session.handle(request.value).catch((error: unknown) => {
      service.options.report('A request could not be stored', error);
      return refuse('unavailable');
    });
  }

  socket.onAny((event: unknown, ...values: unknown[]) => {
    const acknowledge = typeof values.at(-1) === 'function' ? (values.pop() as (reply: Reply) => void) : null;
    const request = parseRequest(event, values, limiter.limits.messageBytes);
    const spent = spend((request.ok && COSTS[request.value.type]) || 1);
    const earlier = queue;
    const done = spent.then(async (excess) => {
      // A flood is refused at once, so that it cannot pile up behind a slow database.
      if (!excess) await earlier;
      const reply = await answer(request, excess);
      if (acknowledge) acknowledge(reply);
      else if (reply.ok) socket.emit('table', reply.value.table);
      else socket.emit('refused', reply.error);
    });
    queue = done.then(() => earlier);
  });

  socket.on('disconnect', () => {
    session.leave();
    // A request that is under way may yet open a table.
    void queue.then(() => session.leave());
  });
}
