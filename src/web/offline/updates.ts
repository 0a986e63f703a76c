import { segmentsOf } from '../app/navigation.ts';
import { storageHealth } from '../storage/store.ts';

/** The start of the app waits no longer than this for a new version to take over. */
const TAKE_OVER_MS = 2000;

/** Asks a version that is waiting to take over, which it does only if no other tab is open. */
function offerTakeOver(waiting: ServiceWorker): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    // Only a refusal is answered. Otherwise the page reloads.
    port1.onmessage = resolve;
    waiting.postMessage('take-over-if-alone', [port2]);
    setTimeout(resolve, TAKE_OVER_MS);
  });
}

/** A match that could not be saved lives only in this page. */
function nobodyWouldNotice(): boolean {
  return document.hidden && segmentsOf(location.hash)[0] === '' && !storageHealth.get().failing;
}

/**
 * A new version downloads in the background, and waits: taking over deletes the files that open pages still load
 * from. It takes over as the app starts, or when its home screen is put away. Resolves once the app may show itself.
 */
export async function followUpdates(): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers) return;

  let controller = workers.controller;
  workers.addEventListener('controllerchange', () => {
    if (controller) location.reload();
    controller = workers.controller;
  });

  document.addEventListener('visibilitychange', async () => {
    const registration = controller && (await workers.getRegistration());
    if (registration?.waiting && nobodyWouldNotice()) await offerTakeOver(registration.waiting);
    // An installed app can stay open for weeks. Offline the check fails, and the next one will do.
    else if (!document.hidden) await registration?.update().catch(() => null);
  });

  const waiting = controller && (await workers.getRegistration())?.waiting;
  if (waiting) await offerTakeOver(waiting);
}

/** Without a service worker, a new release takes the old one's files off the server. Reloading fetches the new. */
export function reloadWhenFilesAreGone(): void {
  addEventListener('vite:preloadError', async () => {
    const script = document.querySelector('script[src]')?.getAttribute('src');
    const response = await fetch(location.pathname, { cache: 'no-cache' }).catch(() => null);
    const isReplaced = script && response?.ok && !(await response.text()).includes(script);
    if (isReplaced && !storageHealth.get().failing) location.reload();
  });
}
