import { isJoker, JOKER, type TableCard } from '../../rules/cards.ts';
import type { SeatView } from '../../rules/view.ts';
import { currentPace, DEAL_FLIGHTS } from '../data/settings/pace.ts';
import { lift } from './lift.ts';
import type { TableEvent } from './model/events.ts';

const EASING = 'cubic-bezier(0.25, 0.8, 0.3, 1)';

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

interface Flight {
  readonly card: HTMLElement;
  readonly from: DOMRect;
  /** A card that only makes room keeps its layer, or it would cover a neighbour that stays where it is. */
  readonly keepsLayer?: boolean;
  /** With a delay, the card is out of sight until it leaves. */
  readonly delay?: number;
}

function keyframesOf({ card, from, delay }: Flight): Keyframe[] {
  const transform = transformOnto(card.getBoundingClientRect(), from);
  if (delay === undefined) return [{ transform }, { transform: 'none' }];
  return [
    { transform, opacity: 0 },
    { opacity: 1, offset: 0.1 },
    { transform: 'none', opacity: 1 },
  ];
}

/** Measures every card before it starts any, since each start would make the browser work out the styles again. */
function launch(flights: readonly Flight[], duration: number): void {
  for (const animation of flights.flatMap(({ card }) => card.getAnimations())) animation.cancel();
  const paths = flights.map(keyframesOf);
  flights.forEach(({ card, keepsLayer, delay = 0 }, index) => {
    card.animate(paths[index], { duration, delay, easing: EASING, fill: 'backwards' });
    if (!keepsLayer) lift(card, delay + duration);
  });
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
  const flights = cards.flatMap((card, index): Flight | [] => {
    const key = card.dataset.card ?? '';
    const known = before.get(key);
    if (known)
      return known.home === homeOf(card) ? [] : { card, from: known.box, keepsLayer: known.pile === pileOf(card) };
    if (dealing) return { card, from: stockBox, delay: dealtAt(cards.length - 1 - index, cards.length) };
    const played = plays.findIndex((play) => play.card === key.replace("'", ''));
    if (played < 0) return iDrew && !pileOf(card) ? { card, from: stockBox, delay: 0 } : [];
    const { seat } = plays[played];
    const joker = seat === view.seat && isJoker(key as TableCard) ? before.get(JOKER) : undefined;
    return joker ? { card, from: joker.box } : { card, from: seatBox(seat), delay: (played * flightMs) / 2 };
  });
  launch(flights, flightMs);

  view.handSizes.forEach((size, seat) => {
    if (seat === view.seat) return;
    const draw = events.findLast((event) => event.kind === 'draw' && event.seat === seat);
    const count = dealing ? size : draw?.kind === 'draw' ? draw.count : 0;
    for (let index = 0; index < count; index++)
      flyFaceDown(stock, seatBox(seat), dealing ? dealtAt(index, count) : (index * flightMs) / 2);
  });
}
