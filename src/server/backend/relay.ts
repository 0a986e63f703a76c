import type { TableService } from '../live/service.ts';
import type { Gateway } from './contract.ts';

/** Keeps a notice below PostgreSQL's 8,000 bytes. */
const CHANGES_PER_NOTICE = 200;

/** Tells the other processes what their clients are to be shown. */
export function relayChanges(service: TableService, gateway: Gateway): void {
  const unsent = new Map<string, number>();
  function send(): void {
    const changes = [...unsent];
    unsent.clear();
    while (changes.length > 0) gateway.relayRevisions(changes.splice(0, CHANGES_PER_NOTICE));
  }
  service.tables.on('saved', ({ code, revision, attendance }) => {
    if (Object.keys(attendance).every((id) => id === service.processes.ownId)) return;
    if (unsent.size === 0) setImmediate(send);
    unsent.set(code, revision);
  });
  service.rooms.on('reacted', (code, json) => gateway.relayReaction(code, json));
}
