import './open-tables.css';
import { type ReactNode, useEffect, useState } from 'preact/compat';
import type { TableSummary } from '../../../protocol/table.ts';
import { lookUp, seatKeys } from '../../data/online/my-tables.ts';
import { pathTo } from '../../shared/navigation/routing.ts';
import type { Catalog } from '../../shared/text/en/index.ts';
import { useText } from '../../shared/text/use-text.ts';

const REFRESH_MS = 15_000;
const SHOWN_AT_FIRST = 3;

const waitsForMe = ({ turn, you }: TableSummary): boolean => turn === you;

/** Those that wait for this player come first, then the latest. */
async function fetchOpenTables(): Promise<TableSummary[] | null> {
  const keys = seatKeys.get();
  const found = keys.length > 0 ? await lookUp(keys) : [];
  if (!found) return null;
  // A key to an unknown table is kept: the server may only have been started on the wrong database.
  return found
    .filter((table) => table !== null)
    .sort((one, other) => Number(waitsForMe(other)) - Number(waitsForMe(one)) || other.updatedAt - one.updatedAt);
}

function useOpenTables(): readonly TableSummary[] {
  const [tables, setTables] = useState<readonly TableSummary[]>([]);
  useEffect(() => {
    async function refresh(): Promise<void> {
      const found = document.hidden ? null : await fetchOpenTables();
      if (found) setTables(found);
    }
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, []);
  return tables;
}

function progressOf(text: Catalog, { phase, turn, you, names }: TableSummary): string {
  if (turn !== null) return text.table.turnOf({ name: names[turn] ?? '', isYou: turn === you });
  return text.online.open.phases[phase];
}

export function OpenTables(): ReactNode {
  const text = useText();
  const say = text.online.open;
  const tables = useOpenTables();
  const [showsAll, setShowsAll] = useState(false);
  if (tables.length === 0) return null;
  const shown = showsAll ? tables : tables.slice(0, SHOWN_AT_FIRST);
  return (
    <nav className="open-tables" aria-label={say.title}>
      {shown.map((table) => {
        const others = table.names.flatMap((name, seat) => (name === null || seat === table.you ? [] : [name]));
        return (
          <a
            key={table.code}
            className={`button ${waitsForMe(table) ? 'gold' : 'shaded'}`}
            href={pathTo('table', table.code)}
          >
            <span>{others.length > 0 ? say.with(others) : text.online.tableTitle(table.code)}</span>{' '}
            <b>{progressOf(text, table)}</b>
          </a>
        );
      })}
      {shown.length < tables.length && (
        <button type="button" className="button shaded" onClick={() => setShowsAll(true)}>
          {say.more(tables.length - shown.length)}
        </button>
      )}
    </nav>
  );
}
