import { reviewing } from '../../data/online/reviewing.ts';
import { type RouteName, segmentsOf } from '../../shared/navigation/routing.ts';
import { createClientPool } from './client-pool.ts';
import { connect } from './transport.ts';

const REVIEW_SCREENS: readonly string[] = ['review', 'replay', 'retry'] satisfies RouteName[];

/** This page's online tables. */
export const clients = createClientPool(connect);

let endReview: (() => void) | null = null;

/** Keeps the player at a table for as long as this page shows it, or the review of one of its matches. */
export function stayDuringReview(code: string, matchId: string): void {
  const { release } = clients.acquire(code);
  endReview?.();
  reviewing.set({ code, matchId });
  function check(): void {
    const [screen, subject] = segmentsOf(location.hash);
    if (REVIEW_SCREENS.includes(screen) ? subject === matchId : screen === 'table' && subject === code) return;
    endReview?.();
  }
  endReview = (): void => {
    endReview = null;
    removeEventListener('hashchange', check);
    reviewing.set(null);
    release();
  };
  addEventListener('hashchange', check);
}
