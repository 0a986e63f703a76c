import { useEffect, useEffectEvent, useState } from 'preact/compat';
import type { Step } from '../../../coach/hints/steps.ts';
import { printMove } from '../../../record/notation.ts';
import type { Move } from '../../../rules/moves.ts';
import type { SeatView } from '../../../rules/view.ts';
import { dealKey, momentKey } from '../../sessions/table-session/session.ts';

/** The plan for the turn, and how many of its steps have been made. A puzzle's may have none: a dead end. */
export interface Plan {
  readonly steps: readonly Step[];
  readonly done: number;
}

export type Advice = Plan | 'thinking' | 'failed';

export type Adviser = (view: SeatView) => Promise<readonly Step[]>;

interface Answer {
  readonly askedAt: SeatView;
  readonly steps: readonly Step[] | 'failed';
}

export function turnKey(view: SeatView): string {
  return `${dealKey(view)} ${view.seat} ${view.turns.length}`;
}

export function goesOut({ steps }: Plan): boolean {
  return steps.length > 0 && steps[steps.length - 1].move.kind !== 'end';
}

/** What an answer says at `view`; null if the player has left its path. */
function adviceAt(view: SeatView, { askedAt, steps }: Answer): Advice | null {
  if (momentKey(askedAt) === momentKey(view)) return steps === 'failed' ? steps : { steps, done: 0 };
  if (steps === 'failed') return null;
  const done = view.moves.length - askedAt.moves.length;
  if (turnKey(askedAt) !== turnKey(view) || done < 0 || done >= steps.length) return null;
  const path: Move[] = [...askedAt.moves, ...steps.map(({ move }) => move)];
  return view.moves.every((move, index) => printMove(move) === printMove(path[index])) ? { steps, done } : null;
}

/** While `wanted`, follows a plan move by move, and asks again whenever the player does something else. */
export function useAdvice(view: SeatView, wanted: boolean, adviser: Adviser): Advice | null {
  const [answer, setAnswer] = useState<Answer | null>(null);
  if (!wanted && answer) setAnswer(null);
  const advice = wanted ? ((answer && adviceAt(view, answer)) ?? 'thinking') : null;
  const question = advice === 'thinking' ? momentKey(view) : null;

  const ask = useEffectEvent(
    async (): Promise<Answer> => ({
      askedAt: view,
      steps: await adviser(view).catch(() => 'failed' as const),
    }),
  );
  useEffect(() => {
    if (question === null) return;
    let isCurrent = true;
    void ask().then((next) => isCurrent && setAnswer(next));
    return () => {
      isCurrent = false;
    };
  }, [question]);

  return advice;
}
