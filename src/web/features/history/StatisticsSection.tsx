import { type ReactNode, useEffect, useState } from 'preact/compat';
import { botName } from '../../../record/bot-names.ts';
import { readRating } from '../../data/career/read-rating.ts';
import { readTotals } from '../../data/career/totals.ts';
import { useReading } from '../../data/career/use-reading.ts';
import { isUnreadable } from '../../data/matches/database.ts';
import { keptTrophies } from '../../data/matches/feats.ts';
import type { Rivalry } from '../../data/matches/head-to-head.ts';
import type { Statistics, Tally } from '../../data/matches/statistics.ts';
import { useObservable } from '../../shared/state/use-observable.ts';
import { useWholeText } from '../../shared/text/use-whole-text.ts';
import { ProgressPanel } from './ProgressPanel.tsx';
import { RatingPanel } from './RatingPanel.tsx';
import { TrophyShelf } from './TrophyShelf.tsx';

function StatisticsPanel({ statistics }: { readonly statistics: Statistics }): ReactNode {
  const text = useWholeText();
  const say = useWholeText().history.statistics;
  const number = (value: number): string => value.toLocaleString(text.language);
  const share = ({ won, played }: Tally): string => (won / played).toLocaleString(text.language, { style: 'percent' });

  return (
    <section className="panel stack">
      <h2>{say.yours}</h2>
      <dl className="totals">
        {(['played', 'won', 'streak', 'bestStreak'] as const).map((figure) => (
          <div key={figure}>
            <dt>{say[figure]}</dt>
            <dd>{number(statistics[figure])}</dd>
          </div>
        ))}
      </dl>
      <p>{say.dealsWon(statistics.deals.won, statistics.deals.played)}</p>
      <table className="tallies" hidden={statistics.played === 0}>
        <thead>
          <tr>
            <th scope="col">{say.opponent}</th>
            <th scope="col">{say.played}</th>
            <th scope="col">{say.won}</th>
            <th scope="col">{say.share}</th>
          </tr>
        </thead>
        <tbody>
          {statistics.tables.map((table) => (
            <tr key={`${table.opponent} ${table.players}`}>
              <th scope="row">
                {table.opponent === 'people' ? say.people : botName(table.opponent)}{' '}
                <small>{say.tableOf(table.players)}</small>
              </th>
              <td>{number(table.played)}</td>
              <td>{number(table.won)}</td>
              <td>{share(table)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>{say.how}</small>
    </section>
  );
}

const FIRST_SHOWN = 3;
const MORE_SHOWN = 20;

function RivalryTable({ rivalry }: { readonly rivalry: Rivalry }): ReactNode {
  const text = useWholeText();
  const say = text.history.statistics;
  return (
    <table className="tallies rivalry">
      <thead>
        <tr>
          <td />
          {rivalry.names.map((name) => (
            <th key={name} scope="col">
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(['matches', 'deals'] as const).map((unit) => (
          <tr key={unit}>
            <th scope="row">
              {say.wonOf[unit]} <small>{say.outOf(rivalry[unit].played)}</small>
            </th>
            {rivalry[unit].won.map((won, side, both) => (
              <td key={rivalry.names[side]} data-ahead={won > both[1 - side] || undefined}>
                {won.toLocaleString(text.language)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function HeadToHeadPanel({ rivalries }: { readonly rivalries: readonly Rivalry[] }): ReactNode {
  const say = useWholeText().history.statistics;
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    <section className="panel stack">
      <h2>{say.headToHead}</h2>
      {rivalries.slice(0, shown).map((rivalry) => (
        <RivalryTable key={rivalry.names.join('\n')} rivalry={rivalry} />
      ))}
      {rivalries.length > shown && (
        <button type="button" className="button" onClick={() => setShown(shown + MORE_SHOWN)}>
          {say.moreRivalries(rivalries.length - shown)}
        </button>
      )}
      <small>{say.headToHeadHow}</small>
    </section>
  );
}

/** Until then the panels wait for each other, so that none jumps. After it, each is shown as it comes. */
const PATIENCE_MS = 300;

export function StatisticsSection(): ReactNode {
  const say = useWholeText().history.statistics;
  const totals = useReading(readTotals);
  // One after the other, as both at once would make the first take as long as both.
  const rated = useReading(totals && readRating);
  const hasFailed = useObservable(isUnreadable);
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);

  if (!rated && (!isLate || hasFailed)) return null;
  const waiting = (
    <p className="panel" role="status">
      {say.adding}
    </p>
  );
  if (!totals) return waiting;
  const { statistics, rivalries } = totals;
  const hasOwn = statistics.played + statistics.deals.played > 0;
  const hasShelf = hasOwn || Object.keys(keptTrophies.get()).length > 0;
  return (
    <>
      {rated ? rated.rating.deals > 0 && <RatingPanel rated={rated} /> : waiting}
      {rivalries.length > 0 && <HeadToHeadPanel rivalries={rivalries} />}
      {hasOwn && <StatisticsPanel statistics={statistics} />}
      {rated && (hasShelf || rated.rating.deals > 0) && <TrophyShelf rated={rated} statistics={statistics} />}
      {rated && <ProgressPanel />}
      {!hasShelf && rivalries.length === 0 && rated?.rating.deals === 0 && <p className="panel">{say.none}</p>}
    </>
  );
}
