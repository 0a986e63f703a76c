import { useEffect, useState } from 'preact/compat';
import { inWorker } from '../../shared/worker/in-worker.ts';
import { createLocalTable, type LocalTable, type LocalTableOptions } from './local-table.ts';

type Options = Omit<LocalTableOptions, 'botTurn'> & Partial<LocalTableOptions>;

/** A table made from the first options given, for as long as the component lives. Bots think in the worker. */
export function useLocalTable(options: Options): LocalTable {
  const [table] = useState(() =>
    createLocalTable({ botTurn: (level, view) => inWorker((tasks) => tasks.botTurn(level, view)), ...options }),
  );
  useEffect(() => table.start(), [table]);
  return table;
}
