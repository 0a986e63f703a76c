import { useEffect, useMemo, useRef, useState } from 'preact/compat';
import { JOKER } from '../../rules/cards.ts';
import type { CardMove, Move } from '../../rules/moves.ts';
import type { PileName } from '../../rules/piles.ts';
import { legalMoves, refusalOf, type SeatView } from '../../rules/view.ts';
import { momentKey, type TableSession } from '../sessions/table-session/session.ts';
import { useText } from '../shared/text/use-text.ts';
import { SECOND_TAP_MS } from '../shared/ui/double-tap.ts';
import {
  distinctJokerMoves,
  intendedMove,
  isSameSource,
  movesFrom,
  obviousTarget,
  type Source,
} from './model/choices.ts';

const REFUSAL_SHOWN_MS = 6000;

export type Press = Pick<UIEvent, 'timeStamp' | 'detail'>;

interface Pending {
  readonly selection: Source | null;
  /** Why the last try was not allowed. */
  readonly refusal: string | null;
  /** The moves between which a joker's player has to choose. */
  readonly jokerMoves: readonly CardMove[] | null;
}

const NOTHING_PENDING: Pending = { selection: null, refusal: null, jokerMoves: null };

export interface MoveInput extends Pending {
  readonly legal: readonly Move[];
  /** Where the selection can go. */
  readonly targets: readonly PileName[];
  readonly select: (source: Source | null) => void;
  /** A tap, click or key press on a card or a pile. */
  readonly press: (source: Source, event: Press) => void;
  readonly place: (source: Source, to: PileName) => void;
  /** Sends a move if the engine allows it, and otherwise says why not. */
  readonly attempt: (move: Move) => void;
}

interface Listeners {
  readonly onSelect: (source: Source, targets: readonly PileName[]) => void;
  readonly onRefuse: (reason: string) => void;
}

function targetsOf(legal: readonly Move[], source: Source | null): PileName[] {
  return source ? [...new Set(movesFrom(legal, source).map((move) => move.to))] : [];
}

/** Turns picking up and putting down into moves. It knows no rules: it asks the engine. */
export function useMoveInput(session: TableSession, view: SeatView, { onSelect, onRefuse }: Listeners): MoveInput {
  const text = useText();
  const legal = useMemo(() => legalMoves(view), [view]);
  const moment = momentKey(view);
  const [stored, setStored] = useState({ moment, ...NOTHING_PENDING });
  const lastPressAt = useRef(Number.NEGATIVE_INFINITY);
  if (stored.moment !== moment) setStored({ moment, ...NOTHING_PENDING });
  const { selection } = stored;

  useEffect(() => {
    if (!stored.refusal) return;
    const timer = setTimeout(() => setStored({ ...stored, refusal: null }), REFUSAL_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [stored]);

  const update = (pending: Partial<Pending>): void => setStored({ moment, ...NOTHING_PENDING, ...pending });

  function select(source: Source | null): void {
    update({ selection: source });
    if (source) onSelect(source, targetsOf(legal, source));
  }

  function attempt(move: Move): void {
    const refusal = refusalOf(view, move);
    const reason = refusal && text.refusals.explain(refusal);
    // A card stays picked up for another try; a pile does not, as the tap may have been meant to pick up another.
    update({ refusal: reason, selection: reason && selection?.kind === 'card' ? selection : null });
    if (reason) onRefuse(reason);
    else session.send(move);
  }

  function place(source: Source, to: PileName): void {
    const moves = movesFrom(legal, source).filter((move) => move.to === to);
    const isWild = source.kind === 'card' && source.card === JOKER;
    const choices = isWild ? distinctJokerMoves(view, moves as CardMove[]) : moves;
    if (choices.length > 1) update({ selection: source, jokerMoves: choices as CardMove[] });
    else attempt(choices[0] ?? intendedMove(source, to));
  }

  function press(source: Source, { timeStamp, detail }: Press): void {
    // Some phones never count taps in `detail`.
    const isDoubleTap = detail === 2 || timeStamp - lastPressAt.current < SECOND_TAP_MS;
    lastPressAt.current = timeStamp;
    if (isSameSource(selection, source)) {
      const target = isDoubleTap ? obviousTarget(view, source) : null;
      if (target) place(source, target);
      else select(null);
    } else if (source.kind === 'pile' && selection) place(selection, source.from);
    else if (source.kind === 'card' || view.piles[source.from].length > 0) select(source);
  }

  return { ...stored, legal, targets: targetsOf(legal, selection), select, press, place, attempt };
}
