import { type ReactNode, useSyncExternalStore } from 'preact/compat';
import { dayOf } from '../../../coach/daily/days.ts';
import { underWay } from '../../data/matches/library.ts';
import { dailyResults } from '../../data/progress/daily-store.ts';
import { todaysDaily } from '../../data/progress/todays-daily.ts';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useObservable } from '../../shared/state/use-observable.ts';
import { useText } from '../../shared/text/use-text.ts';
import { Icon } from '../../shared/ui/Icon.tsx';

/** An installed app is put away in the evening, and comes back to this screen on another day. */
function onReturn(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

export function DailyTile(): ReactNode {
  const text = useText().home;
  useObservable(dailyResults);
  useObservable(underWay);
  const { state, streak } = todaysDaily(useSyncExternalStore(onReturn, () => dayOf(new Date())));
  const isDone = state === 'won' || state === 'lost';
  return (
    <a className="button shaded" href={pathTo('daily')}>
      <Icon name={isDone ? 'check' : 'calendar'} />
      {text.links.daily}{' '}
      <small data-waits={!isDone}>{isDone && streak > 1 ? text.streak(streak) : text.daily[state]}</small>
    </a>
  );
}
