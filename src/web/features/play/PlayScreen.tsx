import { type ReactNode, useEffect } from 'preact/compat';
import { secureRandom } from '../../../random/secure.ts';
import type { Match } from '../../../record/match.ts';
import { shuffledDeck } from '../../../rules/deck.ts';
import { currentMatch, freshMatch, replaceMatch } from '../../data/matches/current-match.ts';
import { rememberMatch } from '../../data/matches/finished-matches.ts';
import { type SavedGame, saveProgress } from '../../data/matches/saved-game.ts';
import { InThisTab } from '../../panels/InThisTab.tsx';
import { useLocalTable } from '../../sessions/local/use-local-table.ts';
import { pathTo, redirectTo } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { LocalTableScreen } from '../../table/LocalTableScreen.tsx';
import { MatchMenu } from './MatchMenu.tsx';

function CurrentMatch({ game: { id, match, imported } }: { readonly game: SavedGame }): ReactNode {
  const text = useText();
  const table = useLocalTable({
    match,
    onChange: (next: Match): void => {
      saveProgress(currentMatch, id, next);
      if (next.deal.phase === 'match-over') rememberMatch(id, next, imported ? 'imported' : 'local');
    },
  });
  const { rules, phase, number } = match.deal;
  const rematch = (): void => replaceMatch(freshMatch(match.players, rules));
  const dealNext = (): void => table.dealNext(shuffledDeck(rules, secureRandom));

  const isOver = phase === 'match-over';
  const resultActions = (
    <>
      {isOver && (
        <a className="button" href={pathTo()}>
          {text.app.home}
        </a>
      )}
      <a className="button" href={pathTo('review', id, String(number))}>
        {text.result.review}
      </a>
      <button type="button" className="button primary" onClick={isOver ? rematch : dealNext}>
        {isOver ? text.result.rematch : text.result.nextDeal}
      </button>
    </>
  );

  return <LocalTableScreen session={table} menu={<MatchMenu match={match} />} resultActions={resultActions} />;
}

function GoHome(): ReactNode {
  useEffect(() => redirectTo(), []);
  return null;
}

export function PlayScreen(): ReactNode {
  return (
    <InThisTab slot={currentMatch} empty={<GoHome />}>
      {(game) => <CurrentMatch game={game} />}
    </InThisTab>
  );
}
