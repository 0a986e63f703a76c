import { SingleBar } from 'cli-progress';

const LOG_EVERY_MS = 10_000;

/** A progress bar on standard error. Where that is no terminal, it writes a line now and then. */
export function startProgress(total: number, unit: string): SingleBar {
  const bar = new SingleBar({
    format: `{bar} {value}/{total} ${unit}, {eta_formatted} left`,
    barsize: 24,
    etaBuffer: 100,
    linewrap: true,
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: LOG_EVERY_MS,
  });
  bar.start(total, 0);
  return bar;
}
