/** The second tap of a slow double tap comes within this time. */
export const SECOND_TAP_MS = 350;

/** Covers the spot of a tap for a moment, so that a second one cannot press whatever appears there. */
export function absorbSecondTap({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): void {
  const cover = Object.assign(document.createElement('div'), { className: 'tap-cover' });
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  document.body.append(cover);
  setTimeout(() => cover.remove(), SECOND_TAP_MS);
}
