import { observable } from '../state/observable.ts';

interface InstallOffer extends Event {
  readonly prompt: () => Promise<unknown>;
}

/** The browser's offer to install the app. It can be taken up once, and only some browsers make it. */
export const installOffer = observable<InstallOffer | null>(null);

export function catchInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    // Otherwise the browser's own banner could cover the hand during a match.
    event.preventDefault();
    installOffer.set(event as InstallOffer);
  });
  addEventListener('appinstalled', () => installOffer.set(null));
}
