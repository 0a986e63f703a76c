import { type Observable, observable } from '../../shared/state/observable.ts';
import { readAllSummaries, readLatestSummaries } from './database.ts';
import { type Change, latestFirst, type Summary, summaryOf } from './entry.ts';
import { changes, pendingChanges } from './library.ts';

/** More than a screen shows. */
const FIRST_PAGE = 30;

export interface Summaries {
  /** The latest first. */
  readonly list: readonly Summary[];
  /** Until then the list holds the latest matches alone, or none. */
  readonly isComplete: boolean;
}

const updates = observable(null);
let byId = new Map<string, Summary>();
let sorted: Summaries | null = null;
let isComplete = false;
let loading: Promise<void> | null = null;
let watchers = 0;

function apply({ id, entry }: Change): void {
  if (entry) byId.set(id, summaryOf(entry));
  else byId.delete(id);
}

function publish(): void {
  sorted = null;
  updates.set(null);
}

async function fillFrom(read: () => Promise<Summary[]>, isAll: boolean): Promise<void> {
  const meanwhile = pendingChanges();
  const stop = changes.subscribe(() => meanwhile.push(...[changes.get() ?? []].flat()));
  byId = new Map((await read()).map((summary) => [summary.id, summary]));
  stop();
  meanwhile.forEach(apply);
  isComplete = isAll;
  publish();
}

async function load(): Promise<void> {
  // A list that is on the screen must not shrink to one page while it is read again.
  if (byId.size === 0) await fillFrom(() => readLatestSummaries(FIRST_PAGE), false);
  await fillFrom(readAllSummaries, true);
}

changes.subscribe(() => {
  const change = changes.get();
  if (!loading) return;
  if (change) apply(change);
  else if (watchers > 0) loading = loading.then(load);
  else [loading, byId, isComplete] = [null, new Map(), false];
  publish();
});

/** Every match without its moves. They are read when first watched: one page, and then the rest. */
export const summaries: Observable<Summaries> = {
  get(): Summaries {
    sorted ??= { list: [...byId.values()].sort(latestFirst), isComplete };
    return sorted;
  },
  subscribe(listener): () => void {
    const stop = updates.subscribe(listener);
    watchers++;
    loading ??= load();
    return () => {
      watchers--;
      stop();
    };
  },
};

export async function allSummaries(): Promise<readonly Summary[]> {
  const stop = summaries.subscribe(() => null);
  await loading;
  stop();
  return summaries.get().list;
}
