/** Shows the page's "Play here", whose press is the first moment at which any of the game is fetched. */
export function loadTableOnPress(): void {
  const place = document.querySelector<HTMLElement>('.play-here');
  if (!place) return;
  place.hidden = false;
  place.querySelector('button')?.addEventListener('click', () => {
    const { src, title } = place.dataset;
    const frame = Object.assign(document.createElement('iframe'), { src, title });
    place.replaceChildren(frame);
    frame.scrollIntoView({ block: 'center' });
    // The button that had the focus is gone.
    frame.focus({ preventScroll: true });
  });
}
