import { type ReactNode, useMemo } from 'preact/compat';
import { rivalriesOf } from '../../data/matches/head-to-head.ts';
import { statisticsOf } from '../../data/matches/statistics.ts';
import { summaries } from '../../data/matches/summaries.ts';
import { useObservable } from '../../shared/state/use-observable.ts';
import { useText } from '../../shared/text/use-text.ts';
import { HeadToHeadPanel } from './HeadToHeadPanel.tsx';
import { StatisticsPanel } from './StatisticsPanel.tsx';

export function StatisticsSection(): ReactNode {
  const say = useText().history.statistics;
  const { list, isComplete } = useObservable(summaries);
  const [statistics, rivalries] = useMemo(() => [statisticsOf(list), rivalriesOf(list)] as const, [list]);
  if (!isComplete) return null;
  const hasOwn = statistics.played + statistics.deals.played > 0;
  return (
    <>
      {rivalries.length > 0 && <HeadToHeadPanel rivalries={rivalries} />}
      {hasOwn && <StatisticsPanel statistics={statistics} />}
      {!hasOwn && rivalries.length === 0 && <p className="panel">{say.none}</p>}
    </>
  );
}
