import { type Coach, loadCoach } from '../../../coach/coach.ts';
import { hintFor } from '../../../coach/hint.ts';
import type { Step } from '../../../coach/reasons.ts';
import { type DealReview, type ReviewRequest, reviewDeal } from '../../../coach/review.ts';
import type { SeatView } from '../../../rules/view.ts';

// These run in the worker.

let coach: Coach | undefined;

export async function hint(view: SeatView): Promise<Step[]> {
  coach ??= await loadCoach();
  return hintFor(coach, view);
}

export async function review(
  request: ReviewRequest,
  onProgress: (done: number, total: number) => void,
): Promise<DealReview> {
  coach ??= await loadCoach();
  return reviewDeal(coach, request, onProgress);
}
