import type { NameOf } from '../../../text/terms.ts';
import './review.css';
import { type ReactNode, useState } from 'preact/compat';
import type { ReviewRequest } from '../../../coach/review/review.ts';
import { dealsOf, type Match } from '../../../record/match.ts';
import type { Deal } from '../../../rules/state.ts';
import { type Entry, isOffered, ownSeat, readerOf } from '../../data/matches/entry.ts';
import { WithStoredMatch } from '../../saves/WithStoredMatch.tsx';
import { continuePath } from '../../sessions/local/start-match.ts';
import { indexFrom, segmentsFor } from '../../shared/navigation/address.ts';
import { cameFrom } from '../../shared/navigation/came-from.ts';
import { pathTo, type ScreenProps } from '../../shared/navigation/routing.ts';
import { useAddress } from '../../shared/navigation/use-address.ts';
import { useWholeText } from '../../shared/text/use-whole-text.ts';
import { SelectField } from '../../shared/ui/fields.tsx';
import { Page } from '../../shared/ui/Page.tsx';
import { Findings } from './Findings.tsx';
import { useBackToTable } from './use-back-to-table.tsx';
import { useReview } from './use-review.ts';

function outcomeOf({ result }: Deal, seat: number): 'won' | 'shared' | 'lost' | 'unfinished' {
  if (!result) return 'unfinished';
  if (!result.winners.includes(seat)) return 'lost';
  return result.winners.length > 1 ? 'shared' : 'won';
}

interface DealProps extends ReviewRequest {
  readonly id: string;
  readonly nameOf: NameOf;
  readonly onRetry: () => void;
}

function DealPanel({ onRetry, ...props }: DealProps): ReactNode {
  const text = useWholeText();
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

interface Props extends ScreenProps {
  readonly match: Match;
  readonly entry: Entry;
}

function Review({ match, entry, args: [id, dealArg, seatArg] }: Props): ReactNode {
  const text = useWholeText();
  const { players } = match;
  const deals = dealsOf(match);
  const firstPerson = players.findIndex(({ bot }) => !bot);
  const [index, setIndex] = useState(() => indexFrom(dealArg, deals.length));
  const [seat, setSeat] = useState(() =>
    indexFrom(seatArg, players.length, ownSeat(entry) ?? Math.max(0, firstPerson)),
  );
  const [attempt, setAttempt] = useState(0);
  useAddress('review', id, ...segmentsFor(index, seat));
  const toTable = useBackToTable(id);
  const toMatch = isOffered(entry) ? continuePath(entry) : undefined;
  const nameOf: NameOf = (named) => (named === readerOf(entry) ? null : players[named].name);

  return (
    <Page title={text.review.title} back={cameFrom() ?? toMatch ?? pathTo('history')} {...toTable}>
      <div className="review-choices">
        <SelectField
          label={text.review.player}
          choices={[...players.keys()]}
          nameOf={(choice) => players[choice].name}
          value={seat}
          onChange={setSeat}
        />
        {deals.length > 1 && (
          <SelectField
            label={text.replay.deal}
            choices={[...deals.keys()]}
            nameOf={(choice) => text.labelled(`${choice + 1}`, text.review.outcome[outcomeOf(deals[choice], seat)])}
            value={index}
            onChange={setIndex}
          />
        )}
      </div>
      <DealPanel
        key={`${index} ${seat} ${attempt}`}
        {...{ id, players, seat, nameOf, deal: deals[index] }}
        onRetry={() => setAttempt(attempt + 1)}
      />
      <div className="row">
        {index + 1 < deals.length && (
          <a className="button primary" href={pathTo('review', id, ...segmentsFor(index + 1, seat))}>
            {text.result.nextDeal}
          </a>
        )}
        {toMatch && (
          <a className="button" href={toMatch}>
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
