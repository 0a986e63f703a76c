import { useEffect } from 'preact/compat';
import type { ServerInfo } from '../../../protocol/info.ts';
import { observable } from '../../shared/state/observable.ts';
import { useObservable } from '../../shared/state/use-observable.ts';

/** `static`: something answered, but not our server. */
export type ServerStatus = ServerInfo | 'asking' | 'unreachable' | 'static';

const ASK_AGAIN_MS = 4000;
const ANSWER_MS = 10_000;

const serverStatus = observable<ServerStatus>('asking');

async function askServer(): Promise<ServerStatus> {
  const response = await fetch('api/info', { signal: AbortSignal.timeout(ANSWER_MS) }).catch(() => null);
  if (!response || response.status >= 500 || response.status === 429) return 'unreachable';
  const info = await response.json().catch(() => null);
  return info?.name === 'kings-corner' ? info : 'static';
}

/** Whether this copy of the game has a server behind it. Keeps asking for as long as nothing answers. */
export function useServerStatus(): ServerStatus {
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    async function ask(): Promise<void> {
      const status = await askServer();
      // What the server has said still holds while it is out of reach.
      if (typeof status === 'object' || typeof serverStatus.get() !== 'object') serverStatus.set(status);
      if (isWanted && serverStatus.get() === 'unreachable') timer = setTimeout(ask, ASK_AGAIN_MS);
    }
    void ask();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, []);
  return useObservable(serverStatus);
}
