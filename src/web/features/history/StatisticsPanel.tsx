import type { ReactNode } from 'preact/compat';
import type { Statistics, Tally } from '../../data/matches/statistics.ts';
import { useText } from '../../shared/text/use-text.ts';

export function StatisticsPanel({ statistics }: { readonly statistics: Statistics }): ReactNode {
  const text = useText();
  const say = useText().history.statistics;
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
                {table.opponent === 'people' ? say.people : text.setup.levels[table.opponent].name}{' '}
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
