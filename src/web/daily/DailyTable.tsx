import type { ReactNode } from 'react';
import { dailyDeal, dailyResult } from '../../coach/daily.ts';
import type { Match } from '../../record/match.ts';
import { pathTo } from '../app/navigation.ts';
import { rememberMatch } from '../history/finished-matches.ts';
import { LocalTableScreen } from '../local/LocalTableScreen.tsx';
import { type SavedGame, saveProgress } from '../local/saved-game.ts';
import { useLocalTable } from '../local/use-local-table.ts';
import { useText } from '../text/use-text.ts';
import { inWorker } from '../worker/in-worker.ts';
import { dailyGame, dailyResults, dayOfGame } from './daily-store.ts';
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
