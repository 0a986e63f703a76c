import { type Observable, observable } from '../../shared/state/observable.ts';

/** Whether anyone is at this page. A page that is merely open must not hold up a table. */
export interface Attention extends Observable<boolean> {
  /** Someone for whom the table waits is taken for away sooner. */
  readonly setAwaited: (isAwaited: boolean) => void;
  readonly stop: () => void;
}

export const IDLE_MS = { awaited: 2 * 60_000, otherwise: 10 * 60_000 } as const;

const SIGNS_OF_LIFE = ['visibilitychange', 'pointerdown', 'pointermove', 'click', 'keydown', 'wheel'];

export function followAttention(
  page: (EventTarget & { readonly hidden: boolean }) | undefined = globalThis.document,
): Attention {
  const looking = observable(!page?.hidden);
  const stopping = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isAwaited = false;

  function set(isLooking: boolean): void {
    clearTimeout(timer);
    if (stopping.signal.aborted) return;
    if (isLooking) timer = setTimeout(() => set(false), isAwaited ? IDLE_MS.awaited : IDLE_MS.otherwise);
    if (isLooking !== looking.get()) looking.set(isLooking);
  }

  for (const type of SIGNS_OF_LIFE) {
    page?.addEventListener(type, () => set(!page.hidden), { capture: true, passive: true, signal: stopping.signal });
  }
  set(looking.get());

  return {
    get: looking.get,
    subscribe: looking.subscribe,
    setAwaited(awaited): void {
      if (awaited === isAwaited) return;
      isAwaited = awaited;
      set(looking.get());
    },
    stop(): void {
      stopping.abort();
      clearTimeout(timer);
    },
  };
}
