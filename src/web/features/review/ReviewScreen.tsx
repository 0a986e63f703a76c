import './review.css';
import { type ReactNode, useMemo, useState } from 'preact/compat';
import type { DealReview, Lesson, ReviewRequest } from '../../../coach/review.ts';
import { turnStarts } from '../../../coach/timeline.ts';
import { dealsOf, type Match } from '../../../record/match.ts';
import type { Deal } from '../../../rules/state.ts';
import { viewOf } from '../../../rules/view.ts';
import { type Entry, isOffered, ownSeat } from '../../data/matches/entry.ts';
import { continuePath } from '../../panels/start-match.ts';
import { WithStoredMatch } from '../../panels/WithStoredMatch.tsx';
import { indexFrom, segmentsFor } from '../../shared/navigation/address.ts';
import { pathTo, type ScreenProps } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { SelectField } from '../../shared/ui/fields.tsx';
import { Page } from '../../shared/ui/Page.tsx';
import { ChanceGraph } from './ChanceGraph.tsx';
import { LedgerPanel } from './LedgerPanel.tsx';
import { LessonCard } from './LessonCard.tsx';
import { useReview } from './use-review.ts';

interface Props extends ReviewRequest {
  readonly id: string;
}

function outcomeOf({ result }: Deal, seat: number): 'won' | 'shared' | 'lost' | 'unfinished' {
  if (!result) return 'unfinished';
  if (!result.winners.includes(seat)) return 'lost';
  return result.winners.length > 1 ? 'shared' : 'won';
}

function Findings({ id, deal, seat, review }: Props & { readonly review: DealReview }): ReactNode {
  const text = useText().review;
  const starts = useMemo(() => turnStarts(deal), [deal]);
  const { missedOuts, costliest, turns, ledger } = review;
  if (turns.length === 0) return <p>{text.noTurns}</p>;

  const section = (title: string, lessons: readonly Lesson[]): ReactNode =>
    lessons.length > 0 && (
      <section className="stack">
        <h2>{title}</h2>
        {lessons.map((lesson) => (
          <LessonCard
            key={lesson.index}
            lesson={lesson}
            view={viewOf(starts[lesson.index], seat)}
            place={[id, ...segmentsFor(deal.number - 1, lesson.index)]}
          />
        ))}
      </section>
    );
  return (
    <>
      <ChanceGraph review={review} isFinished={deal.result !== null} />
      <LedgerPanel ledger={ledger} isFinished={deal.result !== null} />
      {section(text.missedOuts, missedOuts)}
      {section(text.costliest, costliest)}
      {missedOuts.length + costliest.length === 0 && <p className="panel">{text.noLessons}</p>}
    </>
  );
}

function DealPanel({ onRetry, ...props }: Props & { readonly onRetry: () => void }): ReactNode {
  const text = useText();
  const reviewing = useReview(props);
  if (reviewing.state === 'done') return <Findings {...props} review={reviewing.review} />;
  if (reviewing.state === 'working') {
    return (
      <label className="panel stack review-progress">
        {text.review.working}
        <progress value={reviewing.part} />
      </label>
    );
  }
  return (
    <>
      <p className="problem" role="alert">
        {text.review.failed}
      </p>
      <button type="button" className="button" onClick={onRetry}>
        {text.app.retry}
      </button>
    </>
  );
}

function Review({
  match,
  entry,
  args: [id, dealArg, seatArg],
}: ScreenProps & { readonly match: Match; readonly entry: Entry }): ReactNode {
  const text = useText();
  const { players } = match;
  const deals = dealsOf(match);
  const firstPerson = Math.max(
    0,
    players.findIndex(({ bot }) => !bot),
  );
  const [[index, seat], setChoice] = useState(() => [
    indexFrom(dealArg, deals.length),
    indexFrom(seatArg, players.length, ownSeat(entry) ?? firstPerson),
  ]);
  const [attempt, setAttempt] = useState(0);

  function choose(...choice: [number, number]): void {
    setChoice(choice);
    // Going back then returns to this choice. A new hash would make the screen anew, and lose the focus.
    history.replaceState(null, '', pathTo('review', id, ...segmentsFor(...choice)));
  }

  return (
    <Page title={text.review.title} back={isOffered(entry) ? continuePath(entry) : undefined}>
      <SelectField
        label={text.review.player}
        choices={[...players.keys()]}
        nameOf={(choice) => players[choice].name}
        value={seat}
        onChange={(choice) => choose(index, choice)}
      />
      <SelectField
        label={text.replay.deal}
        choices={[...deals.keys()]}
        nameOf={(choice) => `${choice + 1}: ${text.review.outcome[outcomeOf(deals[choice], seat)]}`}
        value={index}
        onChange={(choice) => choose(choice, seat)}
      />
      <DealPanel
        key={`${index} ${seat} ${attempt}`}
        {...{ id, players, seat, deal: deals[index] }}
        onRetry={() => setAttempt(attempt + 1)}
      />
      <div className="row">
        {index + 1 < deals.length && (
          <a className="button primary" href={pathTo('review', id, ...segmentsFor(index + 1, seat))}>
            {text.result.nextDeal}
          </a>
        )}
        {isOffered(entry) && (
          <a className="button" href={continuePath(entry)}>
            {text.review.backToMatch}
          </a>
        )}
        <a className="button" href={pathTo('replay', id, ...segmentsFor(index))}>
          {text.replay.title}
        </a>
      </div>
    </Page>
  );
}

/** `#/review/ID/DEAL/SEAT`, where the deal and the seat may be left out. */
export function ReviewScreen({ args }: ScreenProps): ReactNode {
  return (
    <WithStoredMatch id={args[0]}>
      {(match, entry) => <Review match={match} entry={entry} args={args} />}
    </WithStoredMatch>
  );
}
