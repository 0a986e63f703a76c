import { h, render } from 'preact';
import type { FaceStyle } from '../../shared/cards/card-metrics.ts';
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
  #look = '';
  #isInAir = false;
  #heldAt: Spot | null = null;
  #flight: { readonly animation: Animation; readonly from: Spot } | null = null;

  constructor(key: string, placement: Placement, face: FaceStyle) {
    this.element.className = 'card';
    this.element.dataset.card = key;
    this.placement = placement;
    this.#draw(face);
    this.#position();
  }

  /** Where it is drawn, in the middle of a flight or a drag too. */
  get spot(): Spot {
    const progress = this.#flight?.animation.effect?.getComputedTiming().progress ?? null;
    if (this.#heldAt || !this.#flight || progress === null) return this.#heldAt ?? this.placement;
    return between(this.#flight.from, this.placement, progress);
  }

  moveTo(placement: Placement, face: FaceStyle, flightMs: number): void {
    const [from, before] = [this.spot, this.placement];
    this.placement = placement;
    this.#draw(face, before);
    if (before.holder !== placement.holder) [this.#isInAir, this.#heldAt] = [true, null];
    if (this.#heldAt) return;
    if (!isSameSpot(before, placement)) this.#fly(from, flightMs);
    else if (before.order !== placement.order) this.#position();
  }

  arrive({ from, delay }: Flight, flightMs: number): void {
    this.#isInAir = true;
    this.#fly(from, flightMs, delay * flightMs);
  }

  holdAt(spot: Spot): void {
    this.#flight?.animation.cancel();
    [this.#heldAt, this.#isInAir, this.#flight] = [spot, true, null];
    this.#position();
  }

  /** Lets a dragged card go back to its place. */
  release(flightMs: number): void {
    const from = this.#heldAt;
    this.#heldAt = null;
    if (from) this.#fly(from, flightMs);
  }

  #draw(face: FaceStyle, before?: Placement): void {
    const { placement, element } = this;
    const look = lookOf(placement, face);
    if (look !== this.#look) render(h(PlacedCard, { placement, face }), element);
    this.#look = look;
    if (placement.width !== before?.width) element.style.fontSize = `${placement.width}px`;
    if (placement.holder !== before?.holder) element.dataset.holder = placement.holder;
    if (placement.order !== before?.order) element.dataset.order = String(placement.order);
    if (placement.mark !== before?.mark) element.dataset.mark = placement.mark ?? '';
    element.toggleAttribute('data-covered', placement.isCovered);
    element.toggleAttribute('data-new', placement.isNew);
  }

  #position(): void {
    const { placement, element } = this;
    const layer = LAYERS[this.#isInAir ? 'air' : placement.holder === 'hand' ? 'hand' : 'pile'];
    element.style.zIndex = String(layer + placement.order);
    element.style.transform = transformTo(this.#heldAt ?? placement, placement.width);
    element.classList.toggle('dragged', this.#heldAt !== null);
  }

  /** With a delay, the card is out of sight until it leaves. */
  #fly(from: Spot, duration: number, delay?: number): void {
    this.#flight?.animation.cancel();
    this.#flight = null;
    this.#isInAir &&= duration > 0;
    this.#position();
    if (duration === 0) return;
    const [start, end] = [from, this.placement].map((spot) => ({ transform: transformTo(spot, this.placement.width) }));
    const keyframes = delay === undefined ? [start, end] : [{ ...start, opacity: 0 }, { opacity: 1, offset: 0.1 }, end];
    const timing = { duration, delay: delay ?? -HEAD_START_MS, easing: EASING, fill: 'backwards' } as const;
    const animation = this.element.animate(keyframes, timing);
    this.#flight = { animation, from };
    if (!this.#isInAir) return;
    animation.onfinish = (): void => {
      this.#isInAir = false;
      this.#position();
    };
  }
}
