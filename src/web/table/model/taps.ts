/** A press by finger or mouse, as its event tells it. A key press has no place, and is passed as null. */
export type Tap = Pick<MouseEvent, 'timeStamp' | 'clientX' | 'clientY'>;

/** Older hands take this long over a double tap. */
const DOUBLE_TAP_MS = 500;
/** About a fingertip, and less than the step from one card of a usual hand to the next. */
const SAME_SPOT = 28;

export function isSecondTap(first: Tap | null, second: Tap | null): boolean {
  if (!first || !second || second.timeStamp - first.timeStamp > DOUBLE_TAP_MS) return false;
  return Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < SAME_SPOT;
}
