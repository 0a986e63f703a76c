import './daily.css';
import { type ReactNode, useRef, useState, useSyncExternalStore } from 'preact/compat';
import { type Day, dayOf, isOpenDay } from '../../../coach/daily/days.ts';
import { underWay } from '../../data/matches/library.ts';
import { dailyResults, dayOfGame, gameIdOf } from '../../data/progress/daily-store.ts';
import { InThisTab } from '../../panels/InThisTab.tsx';
import { continuePath } from '../../panels/start-match.ts';
import type { ScreenProps } from '../../shared/navigation/routing.ts';
import { useAddress } from '../../shared/navigation/use-address.ts';
import { useObservable } from '../../shared/state/use-observable.ts';
import { useText } from '../../shared/text/use-text.ts';
import { Page } from '../../shared/ui/Page.tsx';
import { Calendar } from './Calendar.tsx';
import { DailyTable } from './DailyTable.tsx';
import { DayPanel } from './DayPanel.tsx';
import { dateInWords } from './dates.ts';

const CLOCK_CHECK_MS = 10_000;

function watchClock(listener: () => void): () => void {
  const timer = setInterval(listener, CLOCK_CHECK_MS);
  return () => clearInterval(timer);
}

function Days({ asked = '' }: { readonly asked?: string }): ReactNode {
  const text = useText();
  const today = useSyncExternalStore(watchClock, () => dayOf(new Date()));
  const [picked, setPicked] = useState(asked);
  const day = isOpenDay(picked, today) ? picked : today;
  const panel = useRef<HTMLDivElement>(null);
  useObservable(dailyResults);
  const leftOver = useObservable(underWay).filter(({ id, kind }) => kind === 'daily' && id !== gameIdOf(day));
  useAddress('daily', ...(day === today ? [] : [day]));

  function choose(next: Day): void {
    setPicked(next === today ? '' : next);
    // On a phone the day's panel may have scrolled out of sight.
    panel.current?.querySelector('h2')?.focus();
  }

  return (
    <Page title={text.daily.title}>
      <div ref={panel}>
        <DayPanel day={day} today={today} />
      </div>
      {leftOver.map((entry) => (
        <a key={entry.id} className="button" href={continuePath(entry)}>
          {text.daily.resumeDay}: {dateInWords(text.language, dayOfGame(entry.id), { dateStyle: 'medium' })}
        </a>
      ))}
      <Calendar key={today} today={today} chosen={day} onChoose={choose} />
    </Page>
  );
}

/** `#/daily/DAY` shows a day in the calendar, and `#/daily/play/DAY` its table. Without a day: today, or the one played last. */
export function DailyScreen({ args }: ScreenProps): ReactNode {
  if (args[0] !== 'play') return <Days asked={args[0]} />;
  const latest = underWay.get().find(({ kind }) => kind === 'daily')?.id ?? gameIdOf(dayOf(new Date()));
  return (
    <InThisTab id={args[1] ? gameIdOf(args[1]) : latest} missing={<Days asked={args[1]} />}>
      {(game) => <DailyTable game={game} />}
    </InThisTab>
  );
}
