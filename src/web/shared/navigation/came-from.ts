import { type RouteName, segmentsOf } from './routing.ts';

/** Moving among these is not coming from somewhere new. */
const PASSING_THROUGH: readonly RouteName[] = ['review', 'retry'];

/** The address from which this screen was opened. It is kept in the history entry, so it outlasts a reload. */
export function cameFrom(): string | undefined {
  return history.state?.from;
}

export function followWhereFrom(): void {
  let latest = cameFrom();
  addEventListener('hashchange', ({ oldURL }) => {
    const left = new URL(oldURL).hash || '#/';
    const from = PASSING_THROUGH.includes(segmentsOf(left)[0] as RouteName) ? latest : left;
    // An entry that the browser's Back or Forward returns to has its state already.
    if (history.state === null) history.replaceState({ from }, '');
    latest = cameFrom();
  });
}
