import { type ReactNode, useState } from 'preact/compat';
import type { Rivalry } from '../../data/matches/head-to-head.ts';
import { useText } from '../../shared/text/use-text.ts';

const FIRST_SHOWN = 3;
const MORE_SHOWN = 20;

function RivalryTable({ rivalry }: { readonly rivalry: Rivalry }): ReactNode {
  const text = useText();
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

export function HeadToHeadPanel({ rivalries }: { readonly rivalries: readonly Rivalry[] }): ReactNode {
  const say = useText().history.statistics;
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
