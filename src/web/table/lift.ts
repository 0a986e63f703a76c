/** Above the piles and the hand, below a card that is being dragged. */
const IN_THE_AIR = 40;

/**
 * Keeps a card above the others for a while. As part of a flight's keyframes, `z-index` would take the whole flight off
 * the compositor; held by the delay of an empty animation, it costs no frame.
 */
export function lift(card: HTMLElement, ms: number): void {
  card.animate({ zIndex: [IN_THE_AIR, IN_THE_AIR] }, { delay: ms, fill: 'backwards' });
}
