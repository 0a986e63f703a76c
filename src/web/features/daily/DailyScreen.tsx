import './daily.css';
import { type ReactNode, useSyncExternalStore } from 'preact/compat';
import { type Day, dailyDeal, dayOf, streakOf } from '../../../coach/daily.ts';
import { readEntry, underWay } from '../../data/matches/library.ts';
import { beginMatch } from '../../data/matches/local-matches.ts';
import { dailyResults, dayOfGame, gameIdOf } from '../../data/progress/daily-store.ts';
import { seatsAgainstBot } from '../../data/setup/setup-choice.ts';
import { InThisTab } from '../../panels/InThisTab.tsx';
import { continuePath } from '../../panels/start-match.ts';
import { useEntry } from '../../panels/use-entry.ts';
import { goTo, pathTo, type ScreenProps } from '../../shared/navigation/routing.ts';
import { useObservable } from '../../shared/state/use-observable.ts';
import type { Catalog } from '../../shared/text/en/index.ts';
import { capitalized } from '../../shared/text/grammar/grammar.ts';
import { useText } from '../../shared/text/use-text.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { Page } from '../../shared/ui/Page.tsx';
import { DailyTable } from './DailyTable.tsx';
import { ShareResult } from './ShareResult.tsx';

const DAYS_LISTED = 14;
const CLOCK_CHECK_MS = 10_000;

function watchClock(listener: () => void): () => void {
  const timer = setInterval(listener, CLOCK_CHECK_MS);
  return () => clearInterval(timer);
}

function dateInWords({ language }: Catalog, day: Day, dateStyle: 'full' | 'medium'): string {
  return capitalized(new Date(day).toLocaleDateString(language, { dateStyle, timeZone: 'UTC' }));
}

async function play(day: Day): Promise<void> {
  const id = gameIdOf(day);
  const { rules, deck, opponent } = dailyDeal(day);
  if (!(await readEntry(id))) beginMatch({ id, kind: 'daily', seats: seatsAgainstBot(opponent), rules, deck });
  goTo('daily', 'play', day);
}

function Today(): ReactNode {
  const text = useText();
  const say = text.daily;
  const today = useSyncExternalStore(watchClock, () => dayOf(new Date()));
  const results = useObservable(dailyResults);
  const isStarted = Boolean(useEntry(gameIdOf(today)));
  const leftOver = useObservable(underWay).filter(({ id, kind }) => kind === 'daily' && id !== gameIdOf(today));
  const days = Object.keys(results).sort().reverse();
  const earlier = days.filter((day) => day !== today).slice(0, DAYS_LISTED);
  const streak = streakOf(days, today);

  return (
    <Page title={say.title}>
      <section className="panel stack daily-today">
        <Icon name={results[today]?.won ? 'crown' : 'calendar'} />
        <h2>{dateInWords(text, today, 'full')}</h2>
        <p>{say.opponent(text.setup.levels[dailyDeal(today).opponent].name)}</p>
        {today in results ? (
          <>
            <strong>{say.result(results[today])}</strong>
            <ShareResult day={today} result={results[today]} />
            <small>{say.shareHelp}</small>
            {isStarted && (
              <a className="button" href={pathTo('review', gameIdOf(today))}>
                {text.result.review}
              </a>
            )}
            <p>{say.tomorrow}</p>
          </>
        ) : (
          <>
            <p>{say.intro}</p>
            <button type="button" className="button primary" onClick={() => play(today)}>
              {isStarted ? say.resume : say.play}
            </button>
          </>
        )}
        {streak > 1 && <strong>{say.streak(streak)}</strong>}
      </section>
      {leftOver.map((entry) => (
        <a key={entry.id} className="button" href={continuePath(entry)}>
          {say.resume}: {dateInWords(text, dayOfGame(entry.id), 'medium')}
        </a>
      ))}
      {earlier.length > 0 && (
        <section className="panel stack">
          <h2>{say.earlier}</h2>
          <dl className="daily-days">
            {earlier.map((day) => (
              <div key={day}>
                <dt>{dateInWords(text, day, 'medium')}</dt>
                <dd>{say.result(results[day])}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
    </Page>
  );
}

/** `#/daily` shows the day and its result, and `#/daily/play/DAY` a day's table: without a day, the one played last. */
export function DailyScreen({ args }: ScreenProps): ReactNode {
  if (args[0] !== 'play') return <Today />;
  const latest = underWay.get().find(({ kind }) => kind === 'daily')?.id ?? gameIdOf(dayOf(new Date()));
  return (
    <InThisTab id={args[1] ? gameIdOf(args[1]) : latest} missing={<Today />}>
      {(game) => <DailyTable game={game} />}
    </InThisTab>
  );
}
