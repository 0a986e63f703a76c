import type { Subscribe, Unsubscribe } from '../../../../protocol/push.ts';
import { send } from '../../../data/online/api.ts';
import { noticeTables, setNoticesWanted } from '../../../data/online/notice-tables.ts';

/** Why a try failed. `no-service`: the browser could not reach a push service, or the server will not use that one. */
export type PushFailure = 'not-allowed' | 'no-service' | 'no-server';

/** All that a subscription is made from, but for the browser's own part. */
export type Subscriber = Omit<Subscribe, 'subscription'> & { readonly pushKey: string };

const ANSWER_MS = 15_000;

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (sign) => sign.charCodeAt(0));
}

/** A browser has one subscription for all its tables. One made with the key of an earlier database is useless. */
async function browserSubscription(pushKey: string): Promise<PushSubscription> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = bytesOf(pushKey);
  const existing = await pushManager.getSubscription();
  const existingKey = new Uint8Array(existing?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (existing && existingKey.join() === applicationServerKey.join()) return existing;
  await existing?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Tells the server where to send a seat's notices, and in which words. The user must have allowed them. */
export async function register({ pushKey, ...subscriber }: Subscriber): Promise<PushFailure | null> {
  // A browser whose push service is out of reach, or whose worker never started, may not answer at all.
  const silence = new Promise<null>((resolve) => setTimeout(resolve, ANSWER_MS, null));
  const subscription = await Promise.race([browserSubscription(pushKey).catch(() => null), silence]);
  if (!subscription) return 'no-service';
  const response = await send('api/subscribe', { ...subscriber, subscription });
  if (response?.ok) return null;
  return response?.status === 400 ? 'no-service' : 'no-server';
}

/** Call it straight from a tap: Safari asks the user only then. */
export async function turnOn(subscriber: Subscriber): Promise<PushFailure | null> {
  if ((await Notification.requestPermission()) !== 'granted') return 'not-allowed';
  const failure = await register(subscriber);
  if (!failure) setNoticesWanted(subscriber.code, true);
  return failure;
}

export async function turnOff({ code, token }: Omit<Unsubscribe, 'endpoint'>): Promise<PushFailure | null> {
  const registration = await navigator.serviceWorker.getRegistration();
  const subscription = await registration?.pushManager.getSubscription();
  if (subscription) {
    const response = await send('api/unsubscribe', { code, token, endpoint: subscription.endpoint });
    if (!response?.ok) return 'no-server';
  }
  setNoticesWanted(code, false);
  if (noticeTables.get().length === 0) await subscription?.unsubscribe().catch(() => false);
  return null;
}
