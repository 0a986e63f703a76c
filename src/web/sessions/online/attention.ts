import { type Observable, observable } from '../../shared/state/observable.ts';

/** Whether anyone is at this page. A page that is merely open must not hold up a table. */
export interface Attention extends Observable<boolean> {
  /** Someone for whom the table waits is taken for away sooner. */
  readonly setAwaited: (isAwaited: boolean) => void;
  /** Tells of each proof that someone has the screen before them. Until then, they may have walked off. */
  readonly onActivity: (listener: () => void) => void;
  readonly stop: () => void;
}

export const IDLE_MS = { awaited: 2 * 60_000, otherwise: 10 * 60_000 } as const;

/** A page that is hidden this soon after a touch was put away by hand: no screen locks itself so soon. */
const PUT_AWAY_MS = 20_000;
const INPUTS = ['pointerdown', 'pointermove', 'click', 'keydown', 'wheel'];

export function followAttention(
  page: (EventTarget & { readonly hidden: boolean }) | undefined = globalThis.document,
): Attention {
  const looking = observable(!page?.hidden);
  const lastActive = observable(Number.NEGATIVE_INFINITY);
  const stopping = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isAwaited = false;

  function set(isLooking: boolean): void {
    clearTimeout(timer);
    if (stopping.signal.aborted) return;
    if (isLooking) timer = setTimeout(() => set(false), isAwaited ? IDLE_MS.awaited : IDLE_MS.otherwise);
    if (isLooking !== looking.get()) looking.set(isLooking);
  }

  function onInput(): void {
    lastActive.set(Date.now());
    set(true);
  }

  function onVisibility(): void {
    if (Date.now() - lastActive.get() < PUT_AWAY_MS) lastActive.set(Date.now());
    set(!page?.hidden);
  }

  const options = { capture: true, passive: true, signal: stopping.signal };
  for (const type of INPUTS) page?.addEventListener(type, onInput, options);
  page?.addEventListener('visibilitychange', onVisibility, options);
  set(looking.get());

  return {
    get: looking.get,
    subscribe: looking.subscribe,
    onActivity: lastActive.subscribe,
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
