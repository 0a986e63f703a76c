import { isJoker, JOKER, type TableCard } from '../../rules/cards.ts';
import type { SeatView } from '../../rules/view.ts';
import { currentPace } from '../settings/pace.ts';
import type { TableEvent } from './events.ts';

const EASING = 'cubic-bezier(0.25, 0.8, 0.3, 1)';
/** A deal takes this many times as long as one card's flight, however many cards there are. */
export const DEAL_FLIGHTS = 3;

interface CardPlace {
  /** Where it is drawn, in the middle of a flight or a drag too. */
  readonly box: DOMRect;
  /** Its pile; none for a card in the hand. */
  readonly pile: string | undefined;
  /** Where it belongs. */
  readonly home: string;
}

export type CardPlaces = ReadonlyMap<string, CardPlace>;

function cardsIn(root: HTMLElement): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('[data-card]')];
}

function pileOf(card: HTMLElement): string | undefined {
  return card.closest<HTMLElement>('[data-pile]')?.dataset.pile;
}

function homeOf(card: HTMLElement): string {
  return `${pileOf(card)} ${card.offsetLeft} ${card.offsetTop}`;
}

export function measureCards(root: HTMLElement): CardPlaces {
  return new Map(
    cardsIn(root).map((card) => [
      card.dataset.card ?? '',
      { box: card.getBoundingClientRect(), pile: pileOf(card), home: homeOf(card) },
    ]),
  );
}

/** The transform that lays an element that is at `own` over `other`. */
function transformOnto(own: DOMRect, other: DOMRect): string {
  const x = other.left + other.width / 2 - (own.left + own.width / 2);
  const y = other.top + other.height / 2 - (own.top + own.height / 2);
  return `translate(${x}px, ${y}px) scale(${Math.min(other.width / own.width, other.height / own.height)})`;
}

/** A card that only makes room keeps its layer, or it would cover a neighbour that stays where it is. */
function slideAlong(card: HTMLElement, from: DOMRect): void {
  for (const animation of card.getAnimations()) animation.cancel();
  const transform = transformOnto(card.getBoundingClientRect(), from);
  card.animate([{ transform }, { transform: 'none' }], { duration: currentPace().flightMs, easing: EASING });
}

/** With a delay, the card is out of sight until it leaves. */
function flyIn(card: HTMLElement, from: DOMRect, delay?: number): void {
  for (const animation of card.getAnimations()) animation.cancel();
  const transform = transformOnto(card.getBoundingClientRect(), from);
  const appearing =
    delay === undefined
      ? []
      : [
          { transform, zIndex: 40, opacity: 0 },
          { opacity: 1, offset: 0.1 },
        ];
  const keyframes = [
    ...(delay === undefined ? [{ transform, zIndex: 40 }] : appearing),
    { transform: 'none', zIndex: 40, opacity: 1 },
  ];
  card.animate(keyframes, { duration: currentPace().flightMs, delay, easing: EASING, fill: 'backwards' });
}

/** Sends a face-down card from the stock to another player. */
function flyFaceDown(stock: HTMLElement, seat: DOMRect, delay: number): void {
  const card = Object.assign(document.createElement('span'), { className: 'card-back passing' });
  stock.append(card);
  const transform = transformOnto(stock.getBoundingClientRect(), seat);
  const keyframes = [
    { opacity: 1, transform: 'none' },
    { opacity: 1, offset: 0.85 },
    { opacity: 0, transform },
  ];
  const flight = card.animate(keyframes, { duration: currentPace().flightMs * 1.3, delay, easing: 'ease-in-out' });
  flight.onfinish = flight.oncancel = () => card.remove();
}

export function flyCards(root: HTMLElement, before: CardPlaces, view: SeatView, events: readonly TableEvent[]): void {
  const stock = root.querySelector<HTMLElement>('[data-stock]');
  if (!stock) return;
  const { flightMs } = currentPace();
  const stockBox = stock.getBoundingClientRect();
  const seatBox = (seat: number): DOMRect =>
    (root.querySelector(`[data-seat="${seat}"]`) ?? stock).getBoundingClientRect();
  const dealing = events.some((event) => event.kind === 'deal');
  const iDrew = events.some((event) => event.kind === 'draw' && event.seat === view.seat);
  const plays = events.flatMap((event) =>
    event.kind === 'move' && event.move.kind === 'card' ? [{ seat: event.seat, card: event.move.card }] : [],
  );
  const dealtAt = (index: number, count: number): number => (index / count) * flightMs * (DEAL_FLIGHTS - 1);

  const cards = cardsIn(root);
  cards.forEach((card, index) => {
    const key = card.dataset.card ?? '';
    const known = before.get(key);
    const played = plays.findIndex((play) => play.card === key.replace("'", ''));
    if (known) {
      if (known.pile !== pileOf(card)) flyIn(card, known.box);
      else if (known.home !== homeOf(card)) slideAlong(card, known.box);
    } else if (dealing) flyIn(card, stockBox, dealtAt(cards.length - 1 - index, cards.length));
    else if (played >= 0) {
      const joker = plays[played].seat === view.seat && isJoker(key as TableCard) ? before.get(JOKER) : undefined;
      if (joker) flyIn(card, joker.box);
      else flyIn(card, seatBox(plays[played].seat), (played * flightMs) / 2);
    } else if (iDrew && !pileOf(card)) flyIn(card, stockBox, 0);
  });

  view.handSizes.forEach((size, seat) => {
    if (seat === view.seat) return;
    const draw = events.findLast((event) => event.kind === 'draw' && event.seat === seat);
    const count = dealing ? size : draw?.kind === 'draw' ? draw.count : 0;
    for (let index = 0; index < count; index++)
      flyFaceDown(stock, seatBox(seat), dealing ? dealtAt(index, count) : (index * flightMs) / 2);
  });
}
