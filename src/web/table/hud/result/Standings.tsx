import './result.css';
import type { ReactNode } from 'preact/compat';
import { playsForChips } from '../../../../rules/scoring.ts';
import type { TableState } from '../../../sessions/table-session/session.ts';
import { useText } from '../../../shared/text/use-text.ts';
import { Icon } from '../../../shared/ui/Icon.tsx';

/** A finished match's totals, the best first. */
export function Standings({ state: { players, view } }: { readonly state: TableState }): ReactNode {
  const text = useText();
  const chips = playsForChips(view.rules);
  const ranked = players
    .map(({ name }, seat) => ({ name, seat, total: view.scores[seat], won: view.winners.includes(seat) }))
    .sort((one, other) => (chips ? other.total - one.total : one.total - other.total));
  return (
    <ol className="standings" aria-label={text.result.standings}>
      {ranked.map(({ name, seat, total, won }) => (
        <li key={seat} data-won={won || undefined}>
          {won && <Icon name="crown" />}
          <bdi>{name}</bdi>
          <span>{text.table.score(total, chips)}</span>
        </li>
      ))}
    </ol>
  );
}
