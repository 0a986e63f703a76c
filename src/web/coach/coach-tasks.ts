import { type Judge, loadJudge } from '../../bots/judge.ts';
import { loadBot } from '../../bots/levels.ts';
import { hintFor } from '../../coach/hint.ts';
import type { Step } from '../../coach/reasons.ts';
import { type DealReview, type ReviewRequest, reviewDeal } from '../../coach/review.ts';
import type { SeatView } from '../../rules/view.ts';

// These run in the worker.

let judge: Judge | undefined;

export async function hint(view: SeatView): Promise<Step[]> {
  return hintFor(await loadBot('expert'), view);
}

export async function review(
  request: ReviewRequest,
  onProgress: (done: number, total: number) => void,
): Promise<DealReview> {
  judge ??= await loadJudge();
  return reviewDeal(judge, request, onProgress);
}
