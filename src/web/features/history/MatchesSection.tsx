import { flushSync, type ReactNode, useRef, useState } from 'preact/compat';
import type { Summary } from '../../data/matches/entry.ts';
import { isOffered } from '../../data/matches/entry.ts';
import { underWay } from '../../data/matches/library.ts';
import { summaries } from '../../data/matches/summaries.ts';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useObservable } from '../../shared/state/use-observable.ts';
import { useText } from '../../shared/text/use-text.ts';
import { MatchItem } from './MatchItem.tsx';

const FIRST_SHOWN = 20;
const MORE_SHOWN = 50;

interface ListProps {
  readonly title: string;
  readonly matches: readonly Summary[];
  readonly isComplete: boolean;
}

// The focus was in the match that has gone, and the dialog gives it back there first.
function keepFocus(): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>('h1')?.focus({ preventScroll: true }));
}

function MatchList({ title, matches, isComplete }: ListProps): ReactNode {
  const say = useText().history.matches;
  const [shown, setShown] = useState(FIRST_SHOWN);
  const list = useRef<HTMLUListElement>(null);

  function showMore(): void {
    flushSync(() => setShown(shown + MORE_SHOWN));
    list.current?.querySelectorAll('summary')[shown]?.focus();
  }

  return (
    matches.length > 0 && (
      <section className="panel stack">
        <h2>{title}</h2>
        <ul ref={list} className="matches">
          {matches.slice(0, shown).map((summary) => (
            <MatchItem key={summary.id} summary={summary} onDeleted={keepFocus} />
          ))}
        </ul>
        {isComplete && matches.length > shown && (
          <button type="button" className="button" onClick={showMore}>
            {say.more(matches.length - shown)}
          </button>
        )}
      </section>
    )
  );
}

export function MatchesSection(): ReactNode {
  const say = useText().history.matches;
  const { list, isComplete } = useObservable(summaries);
  const going = useObservable(underWay).filter(isOffered);
  if (isComplete && list.length === 0) {
    return (
      <section className="panel stack">
        <p>{say.none}</p>
        <a className="button" href={pathTo()}>
          {say.playOne}
        </a>
      </section>
    );
  }
  return (
    <>
      <MatchList title={say.underWay} matches={going} isComplete />
      <MatchList title={say.played} matches={list.filter((summary) => !isOffered(summary))} isComplete={isComplete} />
    </>
  );
}
