import type { ReactNode } from 'preact/compat';
import { dailyDeal, dailyResult } from '../../../coach/daily.ts';
import type { Match } from '../../../record/match.ts';
import { rememberMatch } from '../../data/matches/finished-matches.ts';
import { type SavedGame, saveProgress } from '../../data/matches/saved-game.ts';
import { dailyGame, dailyResults, dayOfGame } from '../../data/progress/daily-store.ts';
import { useLocalTable } from '../../sessions/local/use-local-table.ts';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { inWorker } from '../../shared/worker/in-worker.ts';
import { LocalTableScreen } from '../../table/LocalTableScreen.tsx';
import { ShareResult } from './ShareResult.tsx';

/** A deal that runs past midnight still counts for the day on which it began. */
export function DailyTable({ game: { id, match } }: { readonly game: SavedGame }): ReactNode {
  const text = useText();
  const day = dayOfGame(id);
  const table = useLocalTable({
    match,
    botTurn: (level, view) => inWorker((tasks) => tasks.botTurn(level, view, dailyDeal(day).seed + view.turns.length)),
    onChange: (next: Match): void => {
      saveProgress(dailyGame, id, next);
      const result = dailyResult(next.deal);
      if (!result) return;
      dailyResults.set({ [day]: result, ...dailyResults.get() });
      rememberMatch(id, next, 'daily');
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
