import { refreshTables } from '../../data/online/refresh-tables.ts';
import { reviewing } from '../../data/online/reviewing.ts';
import { unsent } from '../../data/online/unsent.ts';
import { segmentsOf } from '../../shared/navigation/routing.ts';

/** At start, on any screen: goes on with what an earlier page left. Only then is the socket's code fetched. */
export async function resumeOnlinePlay(): Promise<void> {
  const [screen, subject] = segmentsOf(location.hash);
  // Matches may have ended meanwhile. The home screen asks by itself.
  if (screen !== '') void refreshTables();
  const review = reviewing.get();
  const isReviewing = review !== null && subject === review.matchId;
  if (unsent.get().length === 0 && !isReviewing) return;
  const online = await import('./clients.ts').catch(() => null);
  online?.clients.resume();
  if (isReviewing) online?.stayDuringReview(review.code, review.matchId);
}
