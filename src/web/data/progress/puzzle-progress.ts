import * as v from 'valibot';
import { defineStore } from '../storage/store.ts';

const ProgressSchema = v.record(v.string(), v.picklist(['solved', 'helped']));

/** By puzzle id. `helped` is solved with a hint. */
export type Progress = Readonly<v.InferOutput<typeof ProgressSchema>>;

export const puzzleProgress = defineStore<Progress>({ name: 'puzzles', version: 1, schema: ProgressSchema, empty: {} });

/** A puzzle once solved alone stays so. */
export function noteSolved(id: string, withHint: boolean): void {
  const progress = puzzleProgress.get();
  if (progress[id] !== 'solved') puzzleProgress.set({ ...progress, [id]: withHint ? 'helped' : 'solved' });
}
