import { flushSync, type PointerEvent as ReactPointerEvent, useEffect, useRef } from 'preact/compat';
import type { PileName } from '../../rules/piles.ts';
import { currentPace } from '../data/settings/pace.ts';
import { lift } from './lift.ts';
import type { Source } from './model/choices.ts';
import type { MoveInput } from './use-move-input.ts';

/** A finger wobbles more than a mouse. */
const DRAG_THRESHOLD = { mouse: 4, touch: 10 };

export type StartDrag = (event: ReactPointerEvent<HTMLElement>, source: Source) => void;

function overlap(one: DOMRect, other: DOMRect): number {
  const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.max(0, width) * Math.max(0, height);
}

/** The pile under the pointer, unless that refuses the card and the card lies well over one that takes it. */
function dropTarget({ clientX, clientY }: PointerEvent, card: DOMRect, targets: readonly PileName[]): PileName | null {
  const pointer = new DOMRect(clientX, clientY, 1, 1);
  const piles = [...document.querySelectorAll<HTMLElement>('[data-pile]')].map((element) => ({
    name: element.dataset.pile as PileName,
    box: element.getBoundingClientRect(),
  }));
  const pointed = piles.find(({ box }) => overlap(box, pointer) > 0)?.name ?? null;
  if (pointed && targets.includes(pointed)) return pointed;
  const covered = piles.find(
    ({ name, box }) => targets.includes(name) && overlap(box, card) > 0.35 * card.width * card.height,
  );
  return covered?.name ?? pointed;
}

function slideHome(card: HTMLElement): void {
  const { transform } = card.style;
  card.style.transform = '';
  card.classList.remove('dragged');
  const duration = currentPace().flightMs;
  card.animate([{ transform }, { transform: 'none' }], { duration, easing: 'ease-out' });
  lift(card, duration);
}

/** The click that follows a drag would count as a tap. */
function swallowNextClick(): void {
  const swallow = (event: Event): void => event.stopPropagation();
  addEventListener('click', swallow, { capture: true, once: true });
  setTimeout(() => removeEventListener('click', swallow, { capture: true }));
}

/** Dragging moves the cards' own elements, outside React, so that it keeps up with the finger. */
export function useDrag(input: MoveInput): StartDrag {
  const latest = useRef(input);
  const stop = useRef<() => void>(null);
  useEffect(() => {
    latest.current = input;
  });
  useEffect(() => () => stop.current?.(), []);

  return (down, source) => {
    const holder = down.currentTarget;
    const cards = holder.matches('[data-card]') ? [holder] : [...holder.querySelectorAll<HTMLElement>('[data-card]')];
    if (!down.isPrimary || down.button !== 0 || cards.length === 0) return;
    stop.current?.();
    const threshold = down.pointerType === 'mouse' ? DRAG_THRESHOLD.mouse : DRAG_THRESHOLD.touch;
    const listening = new AbortController();
    let dragging = false;

    function follow(event: PointerEvent): void {
      const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (event.pointerId !== down.pointerId || (!dragging && Math.hypot(x, y) < threshold)) return;
      if (!dragging) {
        dragging = true;
        for (const card of cards) for (const animation of card.getAnimations()) animation.finish();
        latest.current.select(source);
      }
      for (const card of cards) {
        card.classList.add('dragged');
        card.style.transform = `translate(${x}px, ${y}px)`;
      }
    }

    function finish(): void {
      listening.abort();
      if (dragging) for (const card of cards.filter((element) => element.isConnected)) slideHome(card);
      dragging = false;
    }

    function drop(event: PointerEvent): void {
      if (event.pointerId !== down.pointerId) return;
      if (dragging) {
        swallowNextClick();
        const { targets, place, select } = latest.current;
        const to = dropTarget(event, cards[0].getBoundingClientRect(), targets);
        const stayed = to === null || (source.kind === 'pile' && source.from === to);
        // Rendered at once, so that the cards fly on from where they were dropped.
        if (!stayed) flushSync(() => place(source, to));
        // A short slip was a shaky tap, and leaves the card picked up.
        else if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > 3 * threshold) select(null);
      }
      finish();
    }

    stop.current = finish;
    const { signal } = listening;
    addEventListener('pointermove', follow, { signal });
    addEventListener('pointerup', drop, { signal });
    addEventListener('pointercancel', finish, { signal });
  };
}
