import { h, render } from 'preact';
import type { FaceStyle } from '../../shared/cards/card-metrics.ts';
import { afterFrame } from '../../shared/state/after-frame.ts';
import type { Flight } from '../model/flights.ts';
import type { Placement, Spot } from '../model/scene.ts';
import { lookOf, PlacedCard } from './PlacedCard.tsx';

const EASING = 'cubic-bezier(0.2, 0.75, 0.3, 1)';
/** A flight begins one frame in, so that the frame that answers a touch already shows the card on its way. */
const HEAD_START_MS = 16;
const LAYERS = { pile: 1, hand: 20, air: 100 };

export function transformTo({ x, y, width }: Spot, ownWidth: number): string {
  return `translate(${x}px, ${y}px) scale(${width / ownWidth})`;
}

function between(from: Spot, to: Spot, share: number): Spot {
  const mix = (name: keyof Spot): number => from[name] + (to[name] - from[name]) * share;
  return { x: mix('x'), y: mix('y'), width: mix('width') };
}

function isSameSpot(one: Spot, other: Spot): boolean {
  return one.x === other.x && one.y === other.y && one.width === other.width;
}

/** One card's element, for as long as the card is face up. It knows where it is without asking the page. */
export class CardSprite {
  readonly element = document.createElement('div');
  placement: Placement;
  /** What the element shows. It may lag: a card is redrawn after its frame, and resized once it has landed. */
  #drawn: { placement?: Placement; look: string; width: number; layer: number } = { look: '', width: 0, layer: 0 };
  #isInAir = false;
  #heldAt: Spot | null = null;
  #flight: { readonly animation: Animation; readonly from: Spot } | null = null;

  constructor(key: string, placement: Placement, face: FaceStyle) {
    this.element.className = 'card';
    this.element.dataset.card = key;
    this.placement = placement;
    this.draw(face);
  }

  /** Where it is on the screen, in the middle of a flight or a drag too. */
  get spot(): Spot {
    const progress = this.#flight?.animation.effect?.getComputedTiming().progress ?? null;
    if (this.#heldAt || !this.#flight || progress === null) return this.#heldAt ?? this.placement;
    return between(this.#flight.from, this.placement, progress);
  }

  /** Changes a transform and nothing else, so the browser has nothing to lay out or paint. */
  moveTo(placement: Placement, flightMs: number): void {
    const before = this.placement;
    const isNewHolder = before.holder !== placement.holder;
    const from = isNewHolder || (!this.#heldAt && !isSameSpot(before, placement)) ? this.spot : null;
    this.placement = placement;
    if (isNewHolder) [this.#isInAir, this.#heldAt] = [true, null];
    if (from) this.#fly(from, flightMs);
  }

  /** Brings its face, its marks and its layer up to date. */
  draw(face: FaceStyle): void {
    const { placement, element } = this;
    const { placement: before, look: lookBefore } = this.#drawn;
    const look = lookOf(placement, face);
    if (look !== lookBefore) render(h(PlacedCard, { placement, face }), element);
    if (placement.holder !== before?.holder) element.dataset.holder = placement.holder;
    if (placement.order !== before?.order) element.dataset.order = String(placement.order);
    if (placement.mark !== before?.mark) element.dataset.mark = placement.mark ?? '';
    element.toggleAttribute('data-covered', placement.showing !== 'whole');
    element.toggleAttribute('data-new', placement.isNew);
    Object.assign(this.#drawn, { placement, look });
    this.#settle();
  }

  arrive({ from, delay }: Flight, flightMs: number): void {
    this.#isInAir = true;
    this.element.hidden = false;
    this.#fly(from, flightMs, delay * flightMs);
    this.#settle();
  }

  holdAt(spot: Spot): void {
    this.#flight?.animation.cancel();
    [this.#heldAt, this.#isInAir, this.#flight] = [spot, true, null];
    this.element.style.transform = transformTo(spot, this.#drawn.width);
    this.#settle();
  }

  /** Lets a dragged card go back to its place. */
  release(flightMs: number): void {
    const from = this.#heldAt;
    this.#heldAt = null;
    if (from) this.#fly(from, flightMs);
    this.#settle();
  }

  /** Sets its layer, and its true size if it is at rest: a scaled card is blurred. */
  #settle(): void {
    const { placement, element } = this;
    const isAtRest = !this.#flight && !this.#heldAt;
    if (isAtRest) this.#isInAir = false;
    if (isAtRest && this.#drawn.width !== placement.width) {
      this.#drawn.width = placement.width;
      element.style.fontSize = `${placement.width}px`;
      element.style.transform = transformTo(placement, placement.width);
    }
    // Every frame pays for each card that is drawn, and late in a deal most are buried.
    element.toggleAttribute('hidden', placement.isBuried && (isAtRest || element.hasAttribute('hidden')));
    const layer = LAYERS[this.#isInAir ? 'air' : placement.holder === 'hand' ? 'hand' : 'pile'] + placement.order;
    if (layer !== this.#drawn.layer) element.style.zIndex = String(layer);
    this.#drawn.layer = layer;
    element.classList.toggle('dragged', this.#heldAt !== null);
  }

  /** With a delay, the card is out of sight until it leaves. */
  #fly(from: Spot, duration: number, delay?: number): void {
    const [start, end] = [from, this.placement].map((spot) => ({ transform: transformTo(spot, this.#drawn.width) }));
    this.#flight?.animation.cancel();
    this.#flight = null;
    this.element.style.transform = end.transform;
    if (duration === 0) return;
    const keyframes = delay === undefined ? [start, end] : [{ ...start, opacity: 0 }, { opacity: 1, offset: 0.1 }, end];
    const timing = { duration, delay: delay ?? -HEAD_START_MS, easing: EASING, fill: 'backwards' } as const;
    // A card that grows is drawn again at its full size, and the frame would wait for that. So it grows a frame later.
    const grows = delay === undefined && this.placement.width > from.width;
    const sameSize = { transform: transformTo({ ...this.placement, width: from.width }, this.#drawn.width) };
    const animation = this.element.animate(grows ? [start, sameSize] : keyframes, timing);
    if (grows) afterFrame(() => (animation.effect as KeyframeEffect).setKeyframes(keyframes));
    this.#flight = { animation, from };
    animation.onfinish = (): void => {
      if (this.#flight?.animation === animation) this.#flight = null;
      this.#settle();
    };
  }
}
