import './progress.css';
import type { ReactNode } from 'preact/compat';
import { type Progress, progressOf } from '../../../coach/review/progress.ts';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useWholeText } from '../../shared/text/use-whole-text.ts';
import { useReviewedMatches } from './use-reviewed-matches.ts';

function Findings({ progress }: { readonly progress: Progress }): ReactNode {
  const text = useWholeText();
  const say = text.progress;
  const { accuracies, accuracy, trend, recurring } = progress;
  const percent = (share: number): string => share.toLocaleString(text.language, { style: 'percent' });
  return (
    <>
      <p>
        <b>{say.accuracy(percent(accuracy), accuracies.length)}.</b> {trend && say.trend[trend]}
      </p>
      <div className="accuracy-bars" role="img" aria-label={say.graph(accuracies.map(percent).join(', '))}>
        {accuracies.map((share, index) => (
          <span key={index} style={{ height: `${100 * share}%` }} />
        ))}
      </div>
      <small>{say.meaning}</small>
      {recurring.length > 0 && <h3>{say.recurring}</h3>}
      {recurring.map(({ habit, turns, deals, latest }) => (
        <a key={habit} className="recurring-mistake" href={pathTo('review', latest.id, latest.deal)}>
          <b>{text.review.habits[habit].name}</b> <small>{say.times(turns, deals)}</small>{' '}
          <span>{text.review.habits[habit].tip}</span> <u>{say.example}</u>
        </a>
      ))}
    </>
  );
}

/** Accuracy over the latest matches, and the mistakes that come back. */
export function ProgressPanel(): ReactNode {
  const say = useWholeText().progress;
  const { matches, dealsLeft } = useReviewedMatches();
  const progress = progressOf(matches);
  if (matches.length === 0) return null;
  return (
    <section className="panel stack" aria-busy={dealsLeft > 0}>
      <h2>{say.title}</h2>
      {progress ? <Findings progress={progress} /> : dealsLeft === 0 && <p>{say.tooFew}</p>}
      {dealsLeft > 0 && <small>{say.working(dealsLeft)}</small>}
    </section>
  );
}
