import './seats.css';
import { type CSSProperties, memo, type ReactNode } from 'preact/compat';
import { playsForChips } from '../../rules/scoring.ts';
import { dealerOf } from '../../rules/state.ts';
import type { TableState } from '../sessions/table-session/session.ts';
import { CardBack } from '../shared/cards/CardFace.tsx';
import { useText } from '../shared/text/use-text.ts';

const MOST_BACKS = 7;
/** By the number of other players, how many sit on the left, across and on the right. */
const SEATING = [[], [0, 1, 0], [1, 0, 1], [1, 1, 1], [1, 2, 1], [2, 1, 2], [2, 2, 2]];
const EDGES = ['left', 'top', 'right'];

interface Props {
  readonly state: TableState;
  readonly noteOf: ((seat: number) => ReactNode) | undefined;
}

const Fan = memo(function Fan({ count }: { readonly count: number }): ReactNode {
  const backs = Math.min(count, MOST_BACKS);
  const angles = Array.from({ length: backs }, (_, index) => index - (backs - 1) / 2);
  return angles.map((angle) => (
    <span key={angle} className="fanned" style={{ '--spread': angle } as CSSProperties}>
      <CardBack />
    </span>
  ));
});

export function Seat({ state: { players, view }, seat, noteOf }: Props & { readonly seat: number }): ReactNode {
  const text = useText();
  const { name, bot } = players[seat];
  const note = noteOf?.(seat);
  return (
    <div
      className="seat"
      data-unscored={view.rules.target === 0 || undefined}
      data-turn={view.turn === seat || undefined}
      aria-current={view.turn === seat}
    >
      <span className="seat-name">
        <bdi>{name}</bdi>
        {bot && <span className="seat-level"> {text.setup.levels[bot].name}</span>}
      </span>
      {seat !== view.seat && (
        <span
          className="seat-cards"
          data-seat={seat}
          role="img"
          aria-label={text.table.cardCount(view.handSizes[seat])}
        >
          <Fan count={view.handSizes[seat]} />
          <b>{view.handSizes[seat]}</b>
        </span>
      )}
      {view.rules.target > 0 && (
        <span className="seat-score">{text.table.score(view.scores[seat], playsForChips(view.rules))}</span>
      )}
      {dealerOf(view) === seat && (
        <span className="dealer" role="img" aria-label={text.table.dealer} title={text.table.dealer}>
          {text.table.dealerMark}
        </span>
      )}
      {note && <span className="seat-note">{note}</span>}
    </div>
  );
}

/** Everyone else, clockwise from this seat. */
export function Opponents(props: Props): ReactNode {
  const { players, view } = props.state;
  const first = view.seat === null ? 0 : view.seat + 1;
  const others = players.map((_, step) => (first + step) % players.length).filter((seat) => seat !== view.seat);
  const crowd = others.length;
  return (
    <div className="opponents" data-crowded={crowd > 3 || undefined}>
      {EDGES.map((edge, index) => (
        <div key={edge} className={`edge edge-${edge}`}>
          {others.splice(0, SEATING[crowd][index]).map((seat) => (
            <Seat key={seat} seat={seat} {...props} />
          ))}
        </div>
      ))}
    </div>
  );
}
