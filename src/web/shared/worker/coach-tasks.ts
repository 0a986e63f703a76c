import { type Coach, loadCoach } from '../../../coach/coach.ts';
import { hintFor, simpleHintFor } from '../../../coach/hints/hint.ts';
import type { Step } from '../../../coach/hints/steps.ts';
import { type DealReview, type ReviewRequest, reviewDeal } from '../../../coach/review/review.ts';
import type { SeatView } from '../../../rules/view.ts';

// These run in the worker.

let coach: Coach | undefined;

export async function hint(view: SeatView, simple: boolean): Promise<Step[]> {
  if (simple) return simpleHintFor(view);
  coach ??= await loadCoach();
  return hintFor(coach, view);
}

export async function review(
  request: ReviewRequest,
  onProgress?: (done: number, total: number) => void,
): Promise<DealReview> {
  coach ??= await loadCoach();
  return reviewDeal(coach, request, onProgress);
}
