import { parseCode } from '../../protocol/codes.ts';
import { refuse } from '../../protocol/errors.ts';
import {
  type RoomSubscribe,
  roomSubscribeSchema,
  type Subscribe,
  subscribeSchema,
  type Unsubscribe,
  unsubscribeSchema,
} from '../../protocol/push.ts';
import { ok } from '../../rules/result.ts';
import type { Services } from '../live/services.ts';
import { memberWith } from '../room/state.ts';
import type { SubscriptionStore } from '../storage/subscriptions.ts';
import { keyOf } from '../table/key.ts';
import { withNoticesOn } from '../table/notices.ts';
import { personWith } from '../table/state.ts';
import type { Answered } from './errors.ts';
import type { Post } from './post.ts';

/** How many requests a call counts as against its address's limit. */
const COST = 10;

async function subscribeToTable({ store, tables, notifier }: Services, request: Subscribe, hostname: string): Answered {
  const recipient = notifier.recipientOf(request, hostname);
  if (!recipient.ok) return recipient;
  const key = keyOf(request.token);
  const table = await tables.find(request.code);
  if (!table || !personWith(table, key)) return refuse('wrong-token');
  const id = { code: table.code, key, endpoint: request.subscription.endpoint };
  await store.subscriptions.save(id, recipient.value, tables.now());
  const outcome = await tables.update(table.code, (stored) => withNoticesOn(stored, key));
  return outcome.ok ? ok({}) : refuse('wrong-token');
}

async function subscribeToRoom(
  { store, rooms, notifier }: Services,
  request: RoomSubscribe,
  hostname: string,
): Answered {
  const recipient = notifier.recipientOf(request, hostname);
  if (!recipient.ok) return recipient;
  const key = keyOf(request.token);
  const room = await rooms.find(request.code);
  if (!room || !memberWith(room, key)) return refuse('wrong-token');
  const id = { code: room.code, key, endpoint: request.subscription.endpoint };
  await store.rooms.subscriptions.save(id, recipient.value, rooms.now());
  return ok({});
}

async function unsubscribe(subscriptions: SubscriptionStore, { code: text, token, endpoint }: Unsubscribe): Answered {
  const code = parseCode(text);
  if (code !== null) await subscriptions.remove({ code, key: keyOf(token), endpoint });
  return ok({});
}

/** The routes that turn a player's or a member's notices on and off. */
export function serveSubscriptions(post: Post): void {
  post('/api/subscribe', subscribeSchema, COST, subscribeToTable);
  post('/api/unsubscribe', unsubscribeSchema, COST, ({ store }, body) => unsubscribe(store.subscriptions, body));
  post('/api/room/subscribe', roomSubscribeSchema, COST, subscribeToRoom);
  post('/api/room/unsubscribe', unsubscribeSchema, COST, ({ store }, body) =>
    unsubscribe(store.rooms.subscriptions, body),
  );
}
