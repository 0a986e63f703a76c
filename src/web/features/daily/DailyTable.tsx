import type { ReactNode } from 'preact/compat';
import { dailyDeal } from '../../../coach/daily/daily.ts';
import { dailyResult } from '../../../coach/daily/result.ts';
import type { Match } from '../../../record/match.ts';
import { dailyResults, dayOfGame } from '../../data/progress/daily-store.ts';
import { type StoredGame, useStoredTable } from '../../panels/use-stored-table.ts';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { inWorker } from '../../shared/worker/in-worker.ts';
import { LocalTableScreen } from '../../table/LocalTableScreen.tsx';
import { ShareResult } from './ShareResult.tsx';

/** A deal that runs past midnight still counts for the day on which it began. */
export function DailyTable({ game }: { readonly game: StoredGame }): ReactNode {
  const text = useText();
  const { id } = game.entry;
  const day = dayOfGame(id);
  const { table, match } = useStoredTable(game, {
    botTurn: (level, view) => inWorker((tasks) => tasks.botTurn(level, view, dailyDeal(day).seed + view.turns.length)),
    onChange: (next: Match): void => {
      const result = dailyResult(next.deal);
      if (result) dailyResults.set({ [day]: result, ...dailyResults.get() });
    },
  });
  const result = dailyResult(match.deal);
  const actions = result && (
    <>
      <a className="button" href={pathTo('review', id)}>
        {text.result.review}
      </a>
      <ShareResult day={day} result={result} />
    </>
  );
  return (
    <LocalTableScreen session={table} title={text.daily.title} tools={null} guide={null} resultActions={actions} />
  );
}
