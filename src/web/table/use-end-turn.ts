import { useEffect, useState } from 'preact/compat';
import { END } from '../../rules/moves.ts';
import { isMyTurn, passesToImpasse, refusalOf, type SeatView } from '../../rules/view.ts';
import { currentPace } from '../data/settings/pace.ts';
import { useSettings } from '../data/settings/settings.ts';
import { momentKey, type TableSession } from '../sessions/table-session/session.ts';
import type { Question } from '../shared/text/terms/question.ts';
import { useText } from '../shared/text/use-text.ts';
import { useCooldown } from '../shared/ui/use-cooldown.ts';
import type { MoveInput } from './use-move-input.ts';

/** Even with instant play, an impasse must be read before an automatic pass brings it on. */
const IMPASSE_NOTICE_MS = 2000;

export interface EndTurn {
  readonly available: boolean;
  /** Whether ending the turn is the only thing left to do. */
  readonly isAllThatIsLeft: boolean;
  readonly request: () => void;
  /** What to ask first, if a move would be left unplayed. */
  readonly question: Question | null;
  readonly confirm: () => void;
  readonly dismiss: () => void;
}

export function useEndTurn(session: TableSession, view: SeatView, input: MoveInput, mayAutoPass: boolean): EndTurn {
  const text = useText().table;
  const { autoPass, childHelp } = useSettings();
  // When bots are instant, a double click could otherwise reach the next turn.
  const [isCoolingDown, rest] = useCooldown();
  const [askedAt, setAskedAt] = useState<string | null>(null);
  const moment = momentKey(view);
  const hasMove = input.legal.some((move) => move.kind !== 'end');
  const risksImpasse = passesToImpasse(view) !== null;
  const isAllThatIsLeft = isMyTurn(view) && !hasMove && view.hand.length > 0;

  const passesAt = autoPass && mayAutoPass && isAllThatIsLeft && view.moves.length === 0 ? moment : null;
  useEffect(() => {
    if (passesAt === null) return;
    const wait = Math.max(2 * currentPace().pauseMs, risksImpasse ? IMPASSE_NOTICE_MS : 0);
    const timer = setTimeout(() => {
      // A press meant for this turn must not end the next one.
      rest();
      session.send(END);
    }, wait);
    return () => clearTimeout(timer);
  }, [passesAt, risksImpasse, rest, session]);

  function confirm(): void {
    if (!refusalOf(view, END)) rest();
    input.attempt(END);
  }

  const available = isMyTurn(view) && !isCoolingDown;
  function request(): void {
    if (!available) return;
    if (hasMove && (childHelp || risksImpasse) && !refusalOf(view, END)) setAskedAt(moment);
    else confirm();
  }

  const question = askedAt === moment ? (risksImpasse ? text.passIntoImpasse : text.endWithPlayLeft) : null;
  return { available, isAllThatIsLeft, request, question, confirm, dismiss: () => setAskedAt(null) };
}
