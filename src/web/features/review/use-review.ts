import { proxy } from 'comlink';
import { useEffect, useState } from 'preact/compat';
import type { DealReview, ReviewRequest } from '../../../coach/review/review.ts';
import { inWorker } from '../../shared/worker/in-worker.ts';

export type Reviewing =
  | { readonly state: 'working'; readonly part: number }
  | { readonly state: 'failed' }
  | { readonly state: 'done'; readonly review: DealReview };

/** Reviews a deal in the worker. The component that calls it is keyed by the request. */
export function useReview({ deal, players, seat }: ReviewRequest): Reviewing {
  const [reviewing, setReviewing] = useState<Reviewing>({ state: 'working', part: 0 });
  useEffect(() => {
    // Progress comes over a channel of its own, so it can arrive after the answer.
    const onProgress = (done: number, total: number): void =>
      setReviewing((now) => (now.state === 'working' ? { ...now, part: done / total } : now));
    inWorker((tasks) => tasks.review({ deal, players, seat }, proxy(onProgress))).then(
      (review) => setReviewing({ state: 'done', review }),
      () => setReviewing({ state: 'failed' }),
    );
  }, [deal, players, seat]);
  return reviewing;
}
