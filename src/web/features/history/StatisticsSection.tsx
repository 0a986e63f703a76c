import { type ReactNode, useMemo } from 'preact/compat';
import { rivalriesOf } from '../../data/matches/head-to-head.ts';
import { ratingOf } from '../../data/matches/rating.ts';
import { statisticsOf } from '../../data/matches/statistics.ts';
import { summaries } from '../../data/matches/summaries.ts';
import { ProgressPanel } from '../../panels/progress/ProgressPanel.tsx';
import { useObservable } from '../../shared/state/use-observable.ts';
import { useText } from '../../shared/text/use-text.ts';
import { HeadToHeadPanel } from './HeadToHeadPanel.tsx';
import { RatingPanel } from './RatingPanel.tsx';
import { StatisticsPanel } from './StatisticsPanel.tsx';

export function StatisticsSection(): ReactNode {
  const say = useText().history.statistics;
  const { list, isComplete } = useObservable(summaries);
  const [statistics, rivalries, rated] = useMemo(
    () => [statisticsOf(list), rivalriesOf(list), ratingOf(list)] as const,
    [list],
  );
  if (!isComplete) return null;
  const hasOwn = statistics.played + statistics.deals.played > 0;
  return (
    <>
      {rated.rating.deals > 0 && <RatingPanel rated={rated} />}
      {rivalries.length > 0 && <HeadToHeadPanel rivalries={rivalries} />}
      {hasOwn && <StatisticsPanel statistics={statistics} />}
      <ProgressPanel />
      {!hasOwn && rivalries.length === 0 && <p className="panel">{say.none}</p>}
    </>
  );
}
