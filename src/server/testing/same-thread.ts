import { MessageChannel } from 'node:worker_threads';
import { serveBackend } from '../backend/backend.ts';
import type { Launch } from '../backend/launch.ts';
import { linkToBackend } from '../backend/link.ts';

/** A backend behind a real message port but in this thread, where it starts at once and a test can reach into it. */
export function inThisThread(isPushService?: (endpoint: string) => boolean): Launch {
  return async (options, gateway) => {
    const { port1, port2 } = new MessageChannel();
    await serveBackend(port2, { ...options, isPushService });
    return { backend: linkToBackend(port1, gateway), end: async () => port1.close() };
  };
}
