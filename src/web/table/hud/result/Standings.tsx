import type { ReactNode } from 'preact/compat';
import { type DealResult, isSingleDeal, playsForChips } from '../../../../rules/scoring.ts';
import type { TableState } from '../../../sessions/table-session/session.ts';
import { useText } from '../../../shared/text/use-text.ts';
import { winnersOf } from '../../model/narration.ts';
import { SeatFace } from '../faces/SeatFace.tsx';

/** The totals after a deal, the best first, each with what the deal added and how near the target it is. */
export function Standings({ state, result }: { readonly state: TableState; readonly result: DealResult }): ReactNode {
  const text = useText();
  const { rules } = state.view;
  const chips = playsForChips(rules);
  const ranked = state.players
    .map(({ name }, seat) => ({ name, seat, total: result.scores[seat], added: result.added[seat] }))
    .sort((one, other) => (chips ? other.total - one.total : one.total - other.total));
  return (
    <ol className="standings" aria-label={text.result.standings} data-chips={chips || undefined}>
      {ranked.map(({ name, seat, total, added }) => (
        <li key={seat} data-won={winnersOf(state).includes(seat) || undefined}>
          <SeatFace state={state} seat={seat} />
          <bdi>{name}</bdi>
          {added > 0 && !isSingleDeal(rules) && <span className="added">+{added}</span>}
          <b>{text.table.score(total, chips)}</b>
          {rules.target > 0 && <span className="to-target" style={{ '--share': Math.min(1, total / rules.target) }} />}
        </li>
      ))}
    </ol>
  );
}
