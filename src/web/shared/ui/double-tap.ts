import { tapWithin } from './last-input.ts';

/** The second tap of a slow double tap comes within this time. */
export const SECOND_TAP_MS = 350;

/** Covers the spot that was just tapped for a moment, so that a second tap cannot press whatever appears there. */
export function absorbSecondTap(): void {
  const tap = tapWithin(SECOND_TAP_MS);
  if (!tap) return;
  const cover = Object.assign(document.createElement('div'), { className: 'tap-cover' });
  Object.assign(cover.style, { left: `${tap.clientX}px`, top: `${tap.clientY}px` });
  document.body.append(cover);
  setTimeout(() => cover.remove(), SECOND_TAP_MS);
}
