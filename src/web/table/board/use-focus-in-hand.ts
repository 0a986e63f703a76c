import { type RefObject, useLayoutEffect, useRef } from 'preact/compat';
import { usesKeyboard } from '../../shared/ui/last-input.ts';

/** When the focused card leaves the hand, or a match begins, the keyboard would be at the top of the page. */
export function useFocusInHand(area: RefObject<HTMLElement | null>): void {
  // Read while rendering, since afterwards the card may be gone, or moved and so without the focus.
  const place = useRef({ card: document.activeElement, index: 0 });
  const buttons = (): HTMLElement[] => [...(area.current?.querySelectorAll('button') ?? [])];
  const index = buttons().indexOf(document.activeElement as HTMLElement);
  place.current = index < 0 ? { card: null, index: 0 } : { card: document.activeElement, index };

  useLayoutEffect(() => {
    if (!usesKeyboard() || document.activeElement !== document.body) return;
    const now = buttons();
    const { card, index: was } = place.current;
    (now.find((button) => button === card) ?? now[Math.min(was, now.length - 1)])?.focus();
  });
}
