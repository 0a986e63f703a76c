import { type ReactNode, useEffect, useRef, useState } from 'preact/compat';
import { currentPace } from '../../../data/settings/pace.ts';
import type { TableState } from '../../../sessions/table-session/session.ts';
import { useText } from '../../../shared/text/use-text.ts';
import { Dialog } from '../../../shared/ui/Dialog.tsx';
import { headline } from '../../model/narration.ts';
import { DealOutcome } from './DealOutcome.tsx';
import { ScoreSheet } from './ScoreSheet.tsx';

interface Props {
  readonly state: TableState;
  readonly actions: ReactNode;
}

/** Opens a finished deal's result once its last card has been seen to land, and again when pressed. */
export function ResultButton({ state, actions }: Props): ReactNode {
  const text = useText();
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const { result, rules } = state.view;

  useEffect(() => {
    const { flightMs, pauseMs } = currentPace();
    const timer = setTimeout(() => {
      // The dialog gives the focus back to where it was, and the last card's button is gone.
      button.current?.focus({ preventScroll: true });
      setOpen(true);
    }, flightMs + pauseMs);
    return () => clearTimeout(timer);
  }, []);

  return (
    <>
      <button ref={button} type="button" className="button gold end-turn" onClick={() => setOpen(true)}>
        {text.result.show}
      </button>
      {isOpen && result && (
        <Dialog title={headline(text, state)} onClose={() => setOpen(false)} actions={actions}>
          <DealOutcome state={state} result={result} />
          {rules.target > 0 && <ScoreSheet state={state} />}
        </Dialog>
      )}
    </>
  );
}
