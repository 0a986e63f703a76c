import type { PushNotice } from '../../protocol/push.ts';
import { isolateRightToLeft } from '../shared/text/right-to-left.ts';

/** Shows a push message in place of its table's last. Safari ends a subscription whose messages show nothing. */
export async function showNotice(registration: ServiceWorkerRegistration, notice: PushNotice): Promise<void> {
  const { code, title, body, language, isRoom } = notice;
  // Replacing by tag alone is silent, and a turn that follows a result must be heard.
  for (const earlier of await registration.getNotifications({ tag: code })) earlier.close();
  await registration.showNotification(isolateRightToLeft(title), {
    body: isolateRightToLeft(body),
    lang: language,
    tag: code,
    data: { isRoom },
    icon: 'icon-192.png',
  });
}

/** Such as `#/table/CODE/tv`. Everyone is looking at that window, so it must never show a hand. */
const ON_TELEVISION = /#.*\/tv\b/i;

/** Brings a notice's table or room forward: in the window that has it, or else in the app's, or else in a new one. */
export async function openSubject(clients: Clients, scope: string, { tag, data }: Notification): Promise<void> {
  const hash = `#/${data?.isRoom ? 'room' : 'table'}/${tag}`;
  const windows = (await clients.matchAll({ type: 'window' })).filter(
    ({ url }) => [scope, `${scope}index.html`].includes(url.replace(/[?#].*/, '')) && !ON_TELEVISION.test(url),
  );
  const showing = windows.find(({ url }) => url.endsWith(hash));
  const target = showing ?? windows.at(0);
  if (!target) return void (await clients.openWindow(scope + hash));
  await target.focus();
  if (!showing) await target.navigate(new URL(hash, target.url));
}
