import './hint.css';
import { type ReactNode, useState } from 'preact/compat';
import { isMyTurn, type SeatView } from '../../../rules/view.ts';
import type { Catalog } from '../../shared/text/en/index.ts';
import { useText } from '../../shared/text/use-text.ts';
import { IconButton } from '../../shared/ui/IconButton.tsx';
import type { Guide } from '../model/guide.ts';
import { type Advice, goesOut, turnKey, useAdvice } from './use-advice.ts';

export interface Hint {
  readonly button: ReactNode;
  readonly guide: Guide | null;
  readonly advice: Advice | null;
}

function guideOf({ hint: text }: Catalog, advice: Advice): Guide {
  if (typeof advice === 'string') return { text: text[advice] };
  const { move, reason } = advice.steps[advice.done];
  const reasons = goesOut(advice) && reason.code !== 'go-out' ? [{ code: 'go-out' } as const, reason] : [reason];
  const words = (
    <p className="hint-words">
      {advice.steps.length > 1 && <span className="hint-step">{text.step(advice.done + 1, advice.steps.length)} </span>}
      <b>{text.move(move)}.</b> {reasons.map(text.reason).join(' ')}
    </p>
  );
  return { text: words, move };
}

/** A Hint button, and what it shows on the table until the turn ends or it is put away. */
export function useHint(view: SeatView, enabled: boolean): Hint {
  const text = useText();
  const [askedIn, setAskedIn] = useState<string | null>(null);
  const available = enabled && isMyTurn(view) && view.hand.length > 0;
  const isShown = available && askedIn === turnKey(view);
  // The same turn can come again, when a deal is started over.
  if (askedIn !== null && !isShown) setAskedIn(null);
  const advice = useAdvice(view, isShown);

  const toggle = (): void => setAskedIn(isShown ? null : turnKey(view));
  const close = <IconButton icon="close" label={text.hint.hide} onClick={toggle} />;
  return {
    button: enabled && (
      <IconButton captioned icon="bulb" label={text.hint.button} unavailable={!available} onClick={toggle} />
    ),
    guide: advice && { ...guideOf(text, advice), action: close },
    advice,
  };
}
