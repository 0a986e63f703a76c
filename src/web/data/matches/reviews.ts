import type { ReviewNote } from './entry.ts';
import { readEntry, saveEntry } from './library.ts';

/** Keeps what the review of a deal found with its match, for statistics across matches. */
export async function attachReview(id: string, deal: number, review: ReviewNote): Promise<void> {
  const entry = await readEntry(id);
  if (entry) saveEntry({ ...entry, reviews: { ...entry.reviews, [deal]: review } });
}
