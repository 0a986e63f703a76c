import { useEffect, useRef, useState } from 'preact/compat';
import type { TableSnapshot } from '../../../protocol/table.ts';
import { useText } from '../../shared/text/use-text.ts';
import { type News, tableNews } from './table-news.ts';

const SHOWN_MS = 8000;

/** The latest news. What is shown stays for long enough to be read, counted while the player is there. */
export function useTableNews(table: TableSnapshot, isPresent: boolean): News {
  const say = useText().online.news;
  const told = useRef<TableSnapshot | null>(null);
  const [shown, setShown] = useState({ words: '' });
  const [spoken, setSpoken] = useState('');

  useEffect(() => {
    const news = tableNews(say, told.current, table);
    const hasMoved =
      table.view?.turn === table.you && (table.view?.moves.length ?? 0) > (told.current?.view?.moves.length ?? 0);
    told.current = table;
    if (news.shown || hasMoved) setShown({ words: news.shown });
    if (news.spoken) setSpoken(news.spoken);
  }, [table, say]);

  useEffect(() => {
    if (!shown.words || !isPresent) return;
    const timer = setTimeout(() => setShown({ words: '' }), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown, isPresent]);

  return { shown: shown.words, spoken };
}
