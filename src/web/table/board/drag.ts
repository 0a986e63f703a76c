import { isMyTurn } from '../../../rules/view.ts';
import { currentPace } from '../../data/settings/pace.ts';
import { CARD_ASPECT } from '../../shared/cards/card-metrics.ts';
import type { TableActions } from '../model/actions.ts';
import type { Source } from '../model/choices.ts';
import { dropTarget, type Geometry, handPlaceAt, type Point } from '../model/layout.ts';
import type { TableStore } from '../model/store.ts';
import type { CardLayer } from './card-layer.ts';

/** A finger wobbles more than a mouse. */
export const DRAG_THRESHOLD = { mouse: 4, touch: 10 };
/** A drag no longer than so many thresholds was a shaky tap. */
const SLIP = 2.5;

export interface DragContext {
  readonly store: TableStore;
  readonly actions: TableActions;
  readonly layer: CardLayer;
  readonly geometry: Geometry;
}

/** The click that follows a drag would count as a tap. */
function swallowNextClick(): void {
  const swallow = (event: Event): void => event.stopPropagation();
  addEventListener('click', swallow, { capture: true, once: true });
  setTimeout(() => removeEventListener('click', swallow, { capture: true }));
}

/** Follows a pointer that has come down on a card or a pile: to a pile, or along the hand. */
export function startDrag(down: PointerEvent, source: Source, { store, actions, layer, geometry }: DragContext): void {
  const cards = layer.cardsOf(source);
  const mayPlay = (): boolean => isMyTurn(store.get().state.view);
  if (!down.isPrimary || down.button !== 0 || cards.length === 0 || (source.kind === 'pile' && !mayPlay())) return;
  const threshold = down.pointerType === 'mouse' ? DRAG_THRESHOLD.mouse : DRAG_THRESHOLD.touch;
  const starts = cards.map((card) => card.placement);
  const selectedBefore = store.get().selection;
  /** The table's corner on the screen; known once the press has become a drag. */
  let corner: Point | null = null;
  let farthest = 0;

  const pointerAt = ({ clientX, clientY }: PointerEvent, { x, y }: Point): Point => ({
    x: clientX - x,
    y: clientY - y,
  });

  function follow(event: PointerEvent): void {
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (event.pointerId !== down.pointerId || (!corner && Math.hypot(x, y) < threshold)) return;
    farthest = Math.max(farthest, Math.hypot(x, y));
    if (!corner) {
      corner = layer.element.getBoundingClientRect();
      if (mayPlay()) actions.select(source);
    }
    cards.forEach((card, index) => {
      card.holdAt({ ...starts[index], x: starts[index].x + x, y: starts[index].y + y });
    });
    if (source.kind === 'pile' || farthest <= SLIP * threshold) return;
    const index = handPlaceAt(geometry, store.get().hand.length, pointerAt(event, corner), cards[0].spot);
    store.setGap(index === null ? null : { key: source.key, index });
  }

  function finish(): void {
    removeEventListener('pointermove', follow);
    removeEventListener('pointerup', drop);
    removeEventListener('pointercancel', finish);
    if (!corner) return;
    store.setGap(null);
    for (const card of cards) card.release(currentPace().flightMs);
  }

  function drop(event: PointerEvent): void {
    if (event.pointerId !== down.pointerId) return;
    if (corner) {
      swallowNextClick();
      const { targets, hand, shownHand } = store.get();
      const { spot } = cards[0];
      const to = dropTarget(geometry, pointerAt(event, corner), { ...spot, height: spot.width * CARD_ASPECT }, targets);
      if (farthest <= SLIP * threshold) {
        actions.select(selectedBefore);
        actions.press(source, event);
      } else if (to && to !== starts[0].holder) actions.place(source, to);
      else {
        if (shownHand.some((held, index) => held !== hand[index])) store.arrange(shownHand.map(({ key }) => key));
        actions.select(null);
      }
    }
    finish();
  }

  addEventListener('pointermove', follow);
  addEventListener('pointerup', drop);
  addEventListener('pointercancel', finish);
}
