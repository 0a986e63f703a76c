import { useSyncExternalStore } from 'react';

// Routes live in the hash, so that the build works from a static host under any sub-path.

/** The address of a screen: `pathTo('replay', id)`. With no segments, the home screen. */
export function pathTo(...segments: string[]): string {
  return `#/${segments.map(encodeURIComponent).join('/')}`;
}

/** The whole address of a screen, to share. */
export function linkTo(...segments: string[]): string {
  return `${location.origin}${location.pathname}${pathTo(...segments)}`;
}

export function goTo(...segments: string[]): void {
  location.hash = pathTo(...segments);
}

/** Goes to a screen without leaving the current one in the browser's history. */
export function redirectTo(...segments: string[]): void {
  location.replace(pathTo(...segments));
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export function segmentsOf(hash: string): string[] {
  return hash.replace(/^#\/?/, '').split('/').map(decode);
}

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function useHash(): string {
  return useSyncExternalStore(onHashChange, () => location.hash);
}

/** What every screen is given: the segments of its address after its name. */
export interface ScreenProps {
  readonly args: readonly string[];
}
