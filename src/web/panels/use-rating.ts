import { useMemo } from 'preact/compat';
import { DEALS_TO_BE_RATED, type PlayerRating, ratingOf } from '../data/matches/rating.ts';
import { summaries } from '../data/matches/summaries.ts';
import { useObservable } from '../shared/state/use-observable.ts';

/** Null while the library is being read, and until the player has finished a few deals against bots. */
export function useRating(): PlayerRating | null {
  const { list, isComplete } = useObservable(summaries);
  const rated = useMemo(() => (isComplete ? ratingOf(list) : null), [list, isComplete]);
  return rated && rated.rating.deals >= DEALS_TO_BE_RATED ? rated : null;
}
