import type { ReactNode } from 'preact/compat';
import type { Rules } from '../../../rules/options.ts';
import { handValue } from '../../../rules/scoring.ts';
import type { Draft } from '../../data/family/pad-forms.ts';
import { Face } from '../../shared/faces/Face.tsx';
import { useText } from '../../shared/text/use-text.ts';
import type { ShownSeat } from './model/seats.ts';
import { Question } from './Question.tsx';

interface Props {
  readonly seats: readonly ShownSeat[];
  readonly onChoose: (seat: number | null) => void;
}

/** Chooses null for an impasse. */
export function WhoWentOut({ seats, onChoose }: Props): ReactNode {
  const text = useText().pad;
  return (
    <>
      <Question>{text.whoWentOut}</Question>
      <div className="pad-out">
        {seats.map(({ seat, name, face }) => (
          <button key={seat} type="button" className="button" onClick={() => onChoose(seat)}>
            <Face id={face} />
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
      <button type="button" className="button" onClick={() => onChoose(null)}>
        {text.nobody}
      </button>
    </>
  );
}

interface TabsProps extends Props {
  readonly rules: Rules;
  readonly draft: Draft;
  readonly current: number;
}

/** What each player has so far. Chooses null to ask again who went out. */
export function SeatTabs({ seats, rules, draft: { hands, out }, current, onChoose }: TabsProps): ReactNode {
  const text = useText().pad;
  return (
    <div className="pad-tabs">
      {seats.map(({ seat, name, face }) => (
        <button
          key={seat}
          type="button"
          aria-current={seat === current}
          onClick={() => onChoose(seat === out ? null : seat)}
        >
          <Face id={face} mood={seat === out ? 'pleased' : 'calm'} />
          <bdi>{name}</bdi> <b>{seat === out ? text.out : handValue(rules, hands[seat]) || '–'}</b>
        </button>
      ))}
      {out === null && (
        <button type="button" className="pad-stuck" onClick={() => onChoose(null)}>
          {text.nobody}
        </button>
      )}
    </div>
  );
}
