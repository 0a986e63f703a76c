import { type ReactNode, useLayoutEffect } from 'preact/compat';
import { secureRandom } from '../../../random/secure.ts';
import { shuffledDeck } from '../../../rules/deck.ts';
import { beginRematch } from '../../data/matches/local-matches.ts';
import { findLatestMatch } from '../../data/matches/open-library.ts';
import { InThisTab } from '../../panels/InThisTab.tsx';
import { continuePath } from '../../panels/start-match.ts';
import { type StoredGame, useStoredTable } from '../../panels/use-stored-table.ts';
import { pathTo, redirectTo, type ScreenProps } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { LocalTableScreen } from '../../table/LocalTableScreen.tsx';
import { MatchMenu } from './MatchMenu.tsx';

function MatchTable({ game }: { readonly game: StoredGame }): ReactNode {
  const text = useText();
  const { entry } = game;
  const { table, match } = useStoredTable(game);
  const { rules, phase, number } = match.deal;
  const rematch = (): void => redirectTo('play', beginRematch(entry, match));
  const dealNext = (): void => table.dealNext(shuffledDeck(rules, secureRandom));

  const isOver = phase === 'match-over';
  const resultActions = (
    <>
      {isOver && (
        <a className="button" href={pathTo()}>
          {text.app.home}
        </a>
      )}
      <a className="button" href={pathTo('review', entry.id, String(number))}>
        {text.result.review}
      </a>
      <button type="button" className="button primary" onClick={isOver ? rematch : dealNext}>
        {isOver ? text.result.rematch : text.result.nextDeal}
      </button>
    </>
  );

  const menu = <MatchMenu entry={entry} match={match} />;
  return <LocalTableScreen session={table} menu={menu} resultActions={resultActions} />;
}

function Redirect({ to }: { readonly to: string }): ReactNode {
  useLayoutEffect(() => location.replace(to), [to]);
  return null;
}

function OpenLatest(): ReactNode {
  useLayoutEffect(() => {
    let isWanted = true;
    void findLatestMatch().then((latest) => isWanted && location.replace(latest ? continuePath(latest) : pathTo()));
    return () => {
      isWanted = false;
    };
  }, []);
  return null;
}

/** `#/play/ID`, or `#/play` for the match that was played last. */
export function PlayScreen({ args: [id] }: ScreenProps): ReactNode {
  if (!id) return <OpenLatest />;
  return (
    <InThisTab id={id} missing={<Redirect to={pathTo()} />}>
      {(game) =>
        // Only the daily deal's own table gives its bot the day's seed, and notes the day's result.
        game.entry.kind === 'daily' ? <Redirect to={continuePath(game.entry)} /> : <MatchTable game={game} />
      }
    </InThisTab>
  );
}
