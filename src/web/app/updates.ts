import { storageHealth } from '../data/storage/store.ts';
import { segmentsOf } from '../shared/navigation/routing.ts';

/** Its hashed name tells which release this page is. */
function entryScript(): HTMLScriptElement | null {
  return document.querySelector('script[src]');
}

/** A match that could not be saved lives only in this page. */
function nobodyWouldNotice(): boolean {
  return document.hidden && segmentsOf(location.hash)[0] === '' && !storageHealth.get().failing;
}

/** A new release is stored in the background. It runs from the next start, or once the home screen is put away. */
export function followUpdates(): void {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers) return;

  let controller = workers.controller;
  let isOutdated = false;
  // Lets the worker delete the releases that no page needs any more.
  controller?.postMessage(entryScript()?.src);

  function reloadIfUnnoticed(): void {
    if (isOutdated && nobodyWouldNotice()) location.reload();
  }

  workers.addEventListener('controllerchange', () => {
    isOutdated = controller !== null;
    controller = workers.controller;
    reloadIfUnnoticed();
  });

  document.addEventListener('visibilitychange', async () => {
    reloadIfUnnoticed();
    // An installed app can stay open for weeks. Offline the check fails, and the next one will do.
    if (controller && !document.hidden) await (await workers.getRegistration())?.update().catch(() => null);
  });
}

/** Without a service worker, a new release takes the old one's files off the server. Reloading fetches the new. */
export function reloadWhenFilesAreGone(): void {
  addEventListener('vite:preloadError', async () => {
    const script = entryScript()?.getAttribute('src');
    const response = await fetch(location.pathname, { cache: 'no-cache' }).catch(() => null);
    const isReplaced = script && response?.ok && !(await response.text()).includes(script);
    if (isReplaced && !storageHealth.get().failing) location.reload();
  });
}
