import type { ReactNode } from 'preact/compat';
import { playsForChips } from '../../../rules/scoring.ts';
import type { Pad, PadScore } from '../../data/matches/pad.ts';
import { Face } from '../../shared/faces/Face.tsx';
import { useText } from '../../shared/text/use-text.ts';
import type { ShownSeat } from './model/seats.ts';

interface Props {
  readonly pad: Pad;
  readonly score: PadScore;
  readonly seats: readonly ShownSeat[];
}

/** Everyone's total, the best first, large enough to read across a table. */
export function Totals({ pad: { rules }, score: { scores, results }, seats }: Props): ReactNode {
  const text = useText().pad;
  const chips = playsForChips(rules);
  const paid = results.at(-1)?.paid ?? [];
  const ranked = seats.toSorted((one, other) => (scores[one.seat] - scores[other.seat]) * (chips ? -1 : 1));
  return (
    <ol className="pad-totals panel" aria-label={text.totals(chips)}>
      {ranked.map(({ seat, name, face }) => (
        <li key={seat}>
          <Face id={face} />
          <span>
            <bdi>{name}</bdi> {paid[seat] > 0 && <small>{text.paysIntoPot(paid[seat], results.length)}</small>}
            {rules.target > 0 && <progress max={rules.target} value={scores[seat]} aria-hidden="true" />}
          </span>{' '}
          <b>{scores[seat]}</b>
        </li>
      ))}
    </ol>
  );
}
