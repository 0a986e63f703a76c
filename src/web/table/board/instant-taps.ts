import { DRAG_THRESHOLD } from './drag.ts';

const INSTANT_BUTTONS = '.held, .pile, .table-controls > .icon-button';

/**
 * Clicks a card, a pile or a tool as the finger lifts. The browser's own click comes a frame or two later, after it has
 * searched the page for what the finger meant and played at being a mouse. Gives the way to stop.
 */
export function clickOnTouchEnd(table: HTMLElement): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let start: Touch | null = null;

  function begin({ touches }: TouchEvent): void {
    start = touches.length === 1 ? touches[0] : null;
  }

  function follow({ changedTouches: [{ clientX, clientY }] }: TouchEvent): void {
    if (start && Math.hypot(clientX - start.clientX, clientY - start.clientY) >= DRAG_THRESHOLD.touch) start = null;
  }

  function end(event: TouchEvent): void {
    follow(event);
    const button = (event.target as Element).closest(INSTANT_BUTTONS);
    if (!start || !button || !event.cancelable) return;
    event.preventDefault();
    const { clientX, clientY } = start;
    button.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
  }

  table.addEventListener('touchstart', begin, { signal, passive: true });
  table.addEventListener('touchmove', follow, { signal, passive: true });
  table.addEventListener('touchend', end, { signal });
  return () => listening.abort();
}
