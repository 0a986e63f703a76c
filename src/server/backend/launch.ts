import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { THREAD_FLAGS, workerBeside } from '../threads.ts';
import type { Backend, BackendOptions, Gateway } from './contract.ts';
import { linkToBackend } from './link.ts';

export interface RunningBackend {
  readonly backend: Backend;
  /** Ends the thread, once the backend is closed. */
  end(): Promise<unknown>;
}

/** Rejects if the database cannot be opened. */
export type Launch = (options: BackendOptions, gateway: Gateway) => Promise<RunningBackend>;

/** Nobody listens for a later error in the thread, so one ends the process, as it would in the main thread. */
export const launchThread: Launch = async (options, gateway) => {
  const thread = new Worker(workerBeside(import.meta.url), { workerData: options, execArgv: THREAD_FLAGS });
  const backend = linkToBackend(thread, gateway);
  // Until the first message, `once` turns the thread's error into a rejection.
  await Promise.all([once(thread, 'message'), backend.describe()]);
  return { backend, end: () => thread.terminate() };
};
