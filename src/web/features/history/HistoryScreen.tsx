import './history.css';
import { flushSync, type ReactNode, useRef, useState } from 'preact/compat';
import { finishedMatches, type History } from '../../data/matches/finished-matches.ts';
import { statisticsOf } from '../../data/matches/statistics.ts';
import { StorageNotices } from '../../panels/StorageNotices.tsx';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useObservable } from '../../shared/state/use-observable.ts';
import { useText } from '../../shared/text/use-text.ts';
import { Page } from '../../shared/ui/Page.tsx';
import { BackupPanel } from './BackupPanel.tsx';
import { MatchItem } from './MatchItem.tsx';
import { StatisticsPanel } from './StatisticsPanel.tsx';

/** Few at first, so that the backup under the list is within reach. */
const FIRST_SHOWN = 10;
const MORE_SHOWN = 50;

function MatchList({ history }: { readonly history: History }): ReactNode {
  const say = useText().history.matches;
  const [shown, setShown] = useState(FIRST_SHOWN);
  const heading = useRef<HTMLHeadingElement>(null);
  const list = useRef<HTMLUListElement>(null);

  function showMore(): void {
    flushSync(() => setShown(shown + MORE_SHOWN));
    list.current?.querySelectorAll('summary')[shown]?.focus();
  }

  // The focus was in the match that has gone, and the dialog gives it back there first.
  const keepFocus = (): unknown => requestAnimationFrame(() => heading.current?.focus({ preventScroll: true }));

  return (
    <section className="panel stack">
      <h2 ref={heading} tabIndex={-1}>
        {say.title}
      </h2>
      {history.length === 0 ? (
        <>
          <p>{say.none}</p>
          <a className="button" href={pathTo()}>
            {say.playOne}
          </a>
        </>
      ) : (
        <ul ref={list} className="matches">
          {history.slice(0, shown).map((entry) => (
            <MatchItem key={entry.id} entry={entry} onForgotten={keepFocus} />
          ))}
        </ul>
      )}
      {history.length > shown && (
        <button type="button" className="button" onClick={showMore}>
          {say.more(history.length - shown)}
        </button>
      )}
    </section>
  );
}

export function HistoryScreen(): ReactNode {
  const text = useText();
  const history = useObservable(finishedMatches);
  const statistics = statisticsOf(history);
  return (
    <Page title={text.home.links.history}>
      <StorageNotices />
      {statistics.played > 0 && <StatisticsPanel statistics={statistics} />}
      <MatchList history={history} />
      <BackupPanel />
    </Page>
  );
}
